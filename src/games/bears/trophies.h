/* The trophies of Bumper Bears. */
#ifndef GAMES_BEARS_TROPHIES_H
#define GAMES_BEARS_TROPHIES_H

#include "sim/trophy.h"

extern const Trophies BEARS_TROPHIES;

#endif
