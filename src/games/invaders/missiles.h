/* The bear's cork and all that falls on the bear: how they fly, and what they hit. */
#ifndef GAMES_INVADERS_MISSILES_H
#define GAMES_INVADERS_MISSILES_H

#include "games/invaders/state.h"

/* Does nothing if too many of that sort are falling already. */
void missiles_drop(Invaders *game, ShotKind kind, Vec2 from);

void missiles_move(Invaders *game);
void missiles_resolve_cork(Invaders *game, Events *events);

/* Returns whether one hit the bear. */
bool missiles_resolve_falling(Invaders *game, Events *events);

/* The missile's body, and all the ground it covered in this tick. Empty if it is not in play. */
Box missile_box(const Missile *missile);

Box gunner_box(const Gunner *bear);

/* Empty while it is away. */
Box flyer_box(const Flyer *flyer);

#endif
