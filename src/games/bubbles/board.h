/* The bubbles that hang in a well, and what happens to them when one more arrives. */
#ifndef GAMES_BUBBLES_BOARD_H
#define GAMES_BUBBLES_BOARD_H

#include "collide/hex.h"
#include "games/bubbles/kinds.h"
#include "games/bubbles/tuning.h"

enum {
    BOARD_COLUMNS = 8,
    BOARD_SAFE_ROWS = 11,
    BOARD_ROWS = BOARD_SAFE_ROWS + 1, /* a spare one, for the bubble that loses */
    BOARD_CELLS = BOARD_ROWS * BOARD_COLUMNS,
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

/* The cell at this index of `colors`. */
static inline HexCell board_cell_at(int index)
{
    return (HexCell){index / BOARD_COLUMNS, index % BOARD_COLUMNS};
}

static inline bool board_is_same_cell(HexCell a, HexCell b)
{
    return a.row == b.row && a.column == b.column;
}

/* Of a board as a level lays it out, with a long row at the top. */
int board_row_length(int row);

HexGrid board_grid(const Board *board);
Vec2 board_center(const Board *board, HexCell cell);
BubbleColor board_color(const Board *board, HexCell cell);
void board_set(Board *board, HexCell cell, BubbleColor color);

void board_take_away(Board *board, const Cluster *cluster);

/* Every cell that holds a bubble, in reading order. A peg is not a bubble. */
Cluster board_bubbles(const Board *board);
Cluster board_pegs(const Board *board);

/* Whether all that can pop has gone. Stones and pegs may be left. */
bool board_is_clear(const Board *board);

/* Whether a bubble is worth dealing: its colour is on the board, iced or not, or it is special. */
bool board_has_use_for(const Board *board, BubbleColor color);

/* Whether a bubble in this cell would touch the ceiling or another bubble. */
bool board_can_hold(const Board *board, HexCell cell);

/* The bubbles of one colour that are joined to this one, nearest first. Rainbows count. */
Cluster board_group(const Board *board, HexCell cell);

/* The bubbles that nothing joins to the ceiling or to a balloon. */
Cluster board_loose(const Board *board);

/* The first half of landing: puts a bubble in a free cell, and spills any paint beside it. */
void board_place(Board *board, HexCell cell, BubbleColor color);

/* Places a bubble, takes away whatever pops or falls, and cracks the ice beside the shot and the
 * pops. If the cell cannot hold the bubble, nothing changes. */
Harvest board_land(Board *board, HexCell cell, BubbleColor color);

/* Moves every bubble down, leaving an empty row at the top. */
void board_push_down(Board *board);

/* Free rows between the lowest bubble and the line; negative once one is past it. */
int board_rows_to_spare(const Board *board);

#endif
