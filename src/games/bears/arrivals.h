/* The bears that come in at the sides of the room, in a level that has arrivals. */
#ifndef GAMES_BEARS_ARRIVALS_H
#define GAMES_BEARS_ARRIVALS_H

#include "games/bears/stage.h"

void arrivals_update(const BearsTick *tick);

#endif
