/* Bubbles: lecture 3 as a whole game. Shoot a bubble, settle it, and match three. */
#ifndef GAMES_BUBBLES_BUBBLES_H
#define GAMES_BUBBLES_BUBBLES_H

#include "sim/game.h"

extern const Game BUBBLES_GAME;

#endif
