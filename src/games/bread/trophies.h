/* The trophies of Bread and Cheese. */
#ifndef GAMES_BREAD_TROPHIES_H
#define GAMES_BREAD_TROPHIES_H

#include "sim/trophy.h"

extern const Trophies BREAD_TROPHIES;

#endif
