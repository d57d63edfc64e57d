/* A puzzle, read from INI text. docs/levels.md describes the format. */
#ifndef GAMES_BUBBLES_LEVEL_H
#define GAMES_BUBBLES_LEVEL_H

#include "games/bubbles/board.h"
#include "sim/game.h"

enum {
    MAX_PUZZLE_ROWS = 10,
    MAX_DEALT_BUBBLES = 64,
    BUBBLES_HINT_SIZE = 160,
};

typedef struct {
    char name[TITLE_SIZE];
    char hint[BUBBLES_HINT_SIZE];
    uint32_t seed;
    int par[2]; /* the most shots for three stars, and for two */
    int drop_shots;
    BubbleColor deal[MAX_DEALT_BUBBLES];
    int deal_count;
    Board board;
} BubblesLevel;

bool bubbles_level_read(Text file, BubblesLevel *level, Problem *problem);

#endif
