/* Putting the bears in the room. */
#ifndef GAMES_BEARS_SPAWN_H
#define GAMES_BEARS_SPAWN_H

#include "games/bears/stage.h"

/* Every bear that the level starts with. */
void spawn_groups(const BearsTick *tick);

/* Safe for a moment. It takes the place of a bear that has gone, if the room is full. */
void spawn_newcomer(const BearsTick *tick, BearKind kind, Vec2 center, Vec2 velocity, float pace);

Vec2 spawn_find_spot(const BearsTick *tick, Box area, BearKind kind);

#endif
