/* The trophies of Toy Invaders. */
#ifndef GAMES_INVADERS_TROPHIES_H
#define GAMES_INVADERS_TROPHIES_H

#include "sim/trophy.h"

extern const Trophies INVADERS_TROPHIES;

#endif
