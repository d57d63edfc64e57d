/* Classic's waves: eight formations in turn, each wave harder than the last, up to a limit. */
#ifndef GAMES_INVADERS_MADE_LEVELS_H
#define GAMES_INVADERS_MADE_LEVELS_H

#include "games/invaders/level.h"
#include "sim/mode.h"

/* `number` is from 1. */
Wave invaders_classic_wave(int number);

/* From the setup's level to the end of the first round of those that come again. */
void invaders_make_classic(const Setup *setup, Levels *levels);

#endif
