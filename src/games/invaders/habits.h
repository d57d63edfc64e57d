/* The lazy ways to play Toy Invaders, which a good wave must beat. */
#ifndef GAMES_INVADERS_HABITS_H
#define GAMES_INVADERS_HABITS_H

#include "sim/trial.h"

extern const Yardstick INVADERS_YARDSTICK;

#endif
