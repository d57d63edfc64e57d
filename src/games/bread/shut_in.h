/* Finds a piece that must be cleared but that nothing can get at. */
#ifndef GAMES_BREAD_SHUT_IN_H
#define GAMES_BREAD_SHUT_IN_H

#include "games/bread/level.h"

/* The first that crockery shuts in, or -1. Any other piece can be broken, so it is no barrier.
 * A gap thinner than the cheese is shut, popcorn reaches round corners, and snails come out. */
int layout_find_shut_in(const Layout *layout);

#endif
