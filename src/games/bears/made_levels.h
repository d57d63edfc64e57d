/* The levels that are made by rule: one for each day, and one for each size of Stampede. */
#ifndef GAMES_BEARS_MADE_LEVELS_H
#define GAMES_BEARS_MADE_LEVELS_H

#include "sim/mode.h"

void bears_make_daily(const Setup *setup, Levels *levels);
void bears_make_stampede(const Setup *setup, Levels *levels);

#endif
