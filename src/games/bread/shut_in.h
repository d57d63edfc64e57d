/* Finds the pieces that must be cleared but that nothing can get at. */
#ifndef GAMES_BREAD_SHUT_IN_H
#define GAMES_BREAD_SHUT_IN_H

#include "games/bread/level.h"

typedef struct {
    int cells[LAYOUT_CELLS];
    int count;
} ShutIn;

/* Those that crockery shuts in. Any other piece can be broken, so it is no barrier.
 * A gap thinner than the cheese is shut, popcorn reaches round corners, and snails come out. */
ShutIn layout_find_shut_in(const Layout *layout);

/* Those that would be shut in however small the cheese was. */
ShutIn layout_find_sealed(const Layout *layout);

#endif
