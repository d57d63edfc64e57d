/* Bread and Cheese: lecture 5's bat, ball and killer tangerines, as a whole game. */
#ifndef GAMES_BREAD_BREAD_H
#define GAMES_BREAD_BREAD_H

#include "sim/game.h"

extern const Game BREAD_GAME;

#endif
