/* Sums up a game of Bubbles, so that a replay can tell if it has gone astray. */
#ifndef GAMES_BUBBLES_HASH_H
#define GAMES_BUBBLES_HASH_H

#include "games/bubbles/state.h"

Hash bubbles_hash(const Bubbles *game);

#endif
