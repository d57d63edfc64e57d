/* Waves made from everything in the toy box: Endless's from its seed, the Daily's from the date. */
#ifndef GAMES_INVADERS_ENDLESS_H
#define GAMES_INVADERS_ENDLESS_H

#include "sim/mode.h"

void invaders_make_endless(const Setup *setup, Levels *levels);
void invaders_make_daily(const Setup *setup, Levels *levels);

#endif
