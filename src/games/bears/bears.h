/* Bumper Bears: lure the bears with honey, light one, and catch the rest in the chain. */
#ifndef GAMES_BEARS_BEARS_H
#define GAMES_BEARS_BEARS_H

#include "sim/game.h"

extern const Game BEARS_GAME;

#endif
