/* The furniture: a block is a box (lecture 2), a bumper a circle (3) and a fort a mask (4).
 *
 * A bear ends every tick clear of it all, so where it was a tick ago is always a safe place to
 * go back to. */
#ifndef GAMES_BEARS_FURNITURE_H
#define GAMES_BEARS_FURNITURE_H

#include "games/bears/stage.h"

/* The box round what is solid of a piece just now. Empty for a belt, a fan or an open door. */
Box furniture_solid_box(const Bears *game, const BearsLevel *level, int index);

bool furniture_overlaps(const BearsTick *tick, Box box, BearKind kind);

/* Whether the bear could stand there: in the room, and out of the furniture. */
bool furniture_is_clear_at(const BearsTick *tick, const Bear *bear, Vec2 center);

Contact furniture_bounce(const BearsTick *tick, Bear *bear);

/* Call after each move. Does nothing to a bear until it is plainly wedged. */
void furniture_free_if_wedged(const BearsTick *tick, Bear *bear, bool has_hit);

void furniture_chip_forts(const BearsTick *tick, Circle blast);

#endif
