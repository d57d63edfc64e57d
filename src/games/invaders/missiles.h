/* The bear's cork and all that falls on the bear: how they fly. */
#ifndef GAMES_INVADERS_MISSILES_H
#define GAMES_INVADERS_MISSILES_H

#include "games/invaders/state.h"

/* How many more corks that bear may have in the air. */
int missiles_room(const Invaders *game, int seat);

/* Fires a cork, or whatever its pickups make of one, if the bear in that seat wants to and can. */
void missiles_fire(Invaders *game, int seat, Controls controls, Events *events);

/* Does nothing if too many of that sort are falling already. */
void missiles_drop(Invaders *game, const Wave *wave, ShotKind kind, Vec2 from);

/* At its kind's own speed, whatever the wave's pace, and apart from the count of their volleys. */
void missiles_throw(Invaders *game, ShotKind kind, Vec2 from, Vec2 direction);

void missiles_move(Invaders *game);

/* The missile's body, and all the ground it covered in this tick. Empty if it is not in play.
 * Of a cork that flies at a slant, only the nose, which strikes.h sweeps along its path. */
Box missile_box(const Missile *missile);

#endif
