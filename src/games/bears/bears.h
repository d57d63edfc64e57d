/* Bumper Bears: lure the bears with honey, light one, and catch the rest in the chain. */
#ifndef GAMES_BEARS_BEARS_H
#define GAMES_BEARS_BEARS_H

#include "sim/game.h"

enum {
    BEARS_STORY,
    BEARS_RUSH,
    BEARS_DAILY,
    BEARS_VERSUS,
    BEARS_STAMPEDE,
    BEARS_MODE_COUNT
};

extern const Mode BEARS_MODES[BEARS_MODE_COUNT];
extern const Game BEARS_GAME;

#endif
