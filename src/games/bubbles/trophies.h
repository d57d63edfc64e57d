/* The trophies of Bubbles. */
#ifndef GAMES_BUBBLES_TROPHIES_H
#define GAMES_BUBBLES_TROPHIES_H

#include "sim/trophy.h"

extern const Trophies BUBBLES_TROPHIES;

#endif
