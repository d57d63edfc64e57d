/* Beyond the lectures: the broad phase, which finds overlaps without testing every pair.
 *
 * The lectures test each thing against every other: half a million tests for a thousand bears.
 * A grid cuts the room into strips, sorts each strip's boxes from left to right, and tests each
 * box only against the next few. The cells are fitted to the boxes on every call, and any boxes
 * give the right answer. Giants, far-off strays and crowds far apart cost little.
 *
 * Only grid_create allocates. */
#ifndef COLLIDE_GRID_H
#define COLLIDE_GRID_H

#include <stddef.h>
#include <stdint.h>

#include "collide/box.h"
#include "collide/pair.h"

enum {
    GRID_MAX_BOXES = 1 << 26,
};

typedef struct Grid Grid;

typedef struct {
    Point origin;
    int cell_width, cell_height, columns, rows;
} GridCells;

/* NULL if memory runs out, or `max_boxes` is more than GRID_MAX_BOXES. */
Grid *grid_create(size_t max_boxes);
void grid_free(Grid *grid);

/* Does without vector instructions from now on. Only the speed changes. */
void grid_use_portable_sweep(Grid *grid);

/* Finds each overlapping pair once, in an order that depends only on the boxes. Returns how
 * many pairs overlap, which may exceed `capacity`; writes at most that many, and may use the
 * spare room as scratch. Boxes beyond the grid's `max_boxes` are left out. */
size_t grid_find_pairs(Grid *grid, const Box *boxes, size_t count, Pair *pairs, size_t capacity);

/* Finds each box that overlaps `area` once, in a repeatable order, among the boxes as they were
 * at the last grid_find_pairs. Returns how many there are; writes at most `capacity` indices. */
size_t grid_find_near(const Grid *grid, Box area, uint32_t *found, size_t capacity);

/* The cells of the last grid_find_pairs, for drawing: each row is a strip. A box beyond them
 * counts as in the nearest. No columns or rows if it had nothing to sort. Between crowds more than
 * 65,536 pixels apart there may be no cells, and then these show the crowds side by side. */
GridCells grid_cells(const Grid *grid);

/* How many pairs of boxes the last grid_find_pairs compared. A pair compared in two strips
 * counts twice. */
size_t grid_tests_made(const Grid *grid);

#endif
