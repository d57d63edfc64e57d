/* One number for the whole state, by which a replay knows that it has not strayed. */
#ifndef GAMES_INVADERS_HASH_H
#define GAMES_INVADERS_HASH_H

#include "games/invaders/state.h"

Hash invaders_hash(const Invaders *game);

#endif
