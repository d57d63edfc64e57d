/* Hexagonal cells: where equal balls rest when they are packed in rows under a ceiling.
 *
 *     O O O O     a long row has `columns` cells
 *      O O O      a short row has one fewer, and is set in by half a cell
 *     O O O O
 *
 * A HexGrid is only the shape. What the cells hold is the caller's array of `rows * columns`
 * bytes, in the order of hex_index, where 0 is a free cell. That product must fit an int. A
 * grid without a positive number of both has no cells. */
#ifndef COLLIDE_HEX_H
#define COLLIDE_HEX_H

#include <stdint.h>

#include "core/vec2.h"

#define HEX_ROW_PITCH 0.8660254f /* from row to row, in diameters: half the root of 3 */

enum {
    HEX_SIDES = 6
};

typedef struct {
    int row, column; /* row 0 touches the ceiling */
} HexCell;

typedef struct {
    Vec2 origin; /* where the ceiling meets the left wall */
    float diameter;
    int columns, rows;
    bool starts_short; /* row 0 is a short row */
} HexGrid;

typedef struct {
    HexCell cells[HEX_SIDES];
    int count;
} HexNeighbors;

typedef struct {
    bool found;
    HexCell cell;
} HexSearch;

int hex_row_length(HexGrid grid, int row);
bool hex_is_valid(HexGrid grid, HexCell cell);
Vec2 hex_center(HexGrid grid, HexCell cell);

/* Where a valid cell is in the caller's array. The last byte of a short row is never used. */
int hex_index(HexGrid grid, HexCell cell);

/* The valid cells that touch this one, in reading order. */
HexNeighbors hex_neighbors(HexGrid grid, HexCell cell);

/* Whether a ball may come to rest in a valid cell: it is free, and touches the ceiling or a
 * full cell. */
bool hex_can_hold(HexGrid grid, const uint8_t *contents, HexCell cell);

/* The nearest cell that can hold a ball; of equals, the first in reading order. Only a full
 * grid has none, so give a board a spare row for the ball that loses the game. Nothing is
 * found for a position that is not finite, nor is a cell whose centre is not. */
HexSearch hex_nearest_free(HexGrid grid, const uint8_t *contents, Vec2 position);

#endif
