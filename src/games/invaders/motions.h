/* The ways that a formation glides, a row each.
 *
 * A place is worked out afresh from how far the clockwork has run, so no error builds up, and
 * anyone may ask where it will be. The march is not here: it turns where its last toys are. */
#ifndef GAMES_INVADERS_MOTIONS_H
#define GAMES_INVADERS_MOTIONS_H

#include "games/invaders/level.h"

const char *motion_name(int motion);

/* Whether toys that start side by side stay so. */
bool motion_keeps_ranks(Motion motion);

/* Every place, before any sinking, once the clockwork has run `travel` pixels. No place moves
 * much faster than that, and none in which the wave has a toy ever leaves the field. */
void motion_places(const Wave *wave, float travel, Vec2 places[TOY_ROWS][TOY_COLUMNS]);

#endif
