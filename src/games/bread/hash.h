/* Sums up a game of Bread and Cheese, so that a replay can tell if it has gone astray. */
#ifndef GAMES_BREAD_HASH_H
#define GAMES_BREAD_HASH_H

#include "games/bread/state.h"

Hash bread_hash(const Bread *game);

#endif
