/* Finds one way to clear a board, choosing the colours as it goes.
 *
 * A level that deals those colours can therefore be won. It keeps the shortest of a few quick
 * attempts, so a good player may do better. tools/bubbles_solver.h has the other problem: a deal
 * that is already fixed. */
#ifndef GAMES_BUBBLES_SOLUTION_H
#define GAMES_BUBBLES_SOLUTION_H

#include "games/bubbles/board.h"

enum {
    MAX_SOLUTION_SHOTS = 24
};

typedef struct {
    BubbleColor color;
    float aim_degrees; /* a degree either way would do as well */
} Move;

typedef struct {
    Move moves[MAX_SOLUTION_SHOTS];
    int count; /* 0 if none was found */
} Solution;

/* The ceiling drops after every `drop_shots`. */
Solution solution_find(Board board, int drop_shots);

#endif
