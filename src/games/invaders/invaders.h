/* Toy Invaders: lecture 4 as a whole game. Hide behind shields, and pop the marching toys. */
#ifndef GAMES_INVADERS_INVADERS_H
#define GAMES_INVADERS_INVADERS_H

#include "sim/game.h"

extern const Game INVADERS_GAME;

#endif
