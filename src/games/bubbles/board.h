/* The bubbles that hang in a well, and what happens to them when one more arrives. */
#ifndef GAMES_BUBBLES_BOARD_H
#define GAMES_BUBBLES_BOARD_H

#include "collide/hex.h"
#include "games/bubbles/tuning.h"

enum {
    BOARD_COLUMNS = 8,
    BOARD_SAFE_ROWS = 11,
    BOARD_ROWS = BOARD_SAFE_ROWS + 1, /* a spare one, for the bubble that loses */
    BOARD_CELLS = BOARD_ROWS * BOARD_COLUMNS,
    BUBBLE_COLORS = 8,
};

typedef uint8_t BubbleColor; /* from 1 to BUBBLE_COLORS, or NO_BUBBLE */

enum {
    NO_BUBBLE = 0
};

typedef struct {
    BubbleColor colors[BOARD_CELLS];
    int left;  /* the x of the left wall */
    int drops; /* how many steps the ceiling has come down */
    bool starts_short;
} Board;

typedef struct {
    HexCell cells[BOARD_CELLS];
    int count;
} Cluster;

/* The bubbles that one shot takes off the board. No cell is in both. */
typedef struct {
    Cluster popped, fallen;
} Harvest;

HexGrid board_grid(const Board *board);
Vec2 board_center(const Board *board, HexCell cell);
BubbleColor board_color(const Board *board, HexCell cell);
void board_set(Board *board, HexCell cell, BubbleColor color);

/* Every full cell, in reading order. */
Cluster board_bubbles(const Board *board);

/* The bubbles of one colour that are joined to this one, nearest first. */
Cluster board_group(const Board *board, HexCell cell);

/* The bubbles that nothing joins to the ceiling. */
Cluster board_loose(const Board *board);

/* Puts a bubble in a free cell, and takes away whatever pops or falls. */
Harvest board_land(Board *board, HexCell cell, BubbleColor color);

/* Moves every bubble down, leaving an empty row at the top. */
void board_push_down(Board *board);

/* Free rows between the lowest bubble and the line; negative once one is past it. */
int board_rows_to_spare(const Board *board);

#endif
