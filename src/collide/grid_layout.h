/* The inside of the broad phase: where its cells lie and how large they are.
 *
 * Any layout gives the right pairs, because the outermost cells take in all that lies beyond
 * them. A good one gives them quickly. */
#ifndef COLLIDE_GRID_LAYOUT_H
#define COLLIDE_GRID_LAYOUT_H

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#include "collide/box.h"
#include "grid_crowds.h"

/* Cells side by side along one axis. Their size is a power of two, as shifting is far quicker
 * than dividing. */
typedef struct {
    int origin, shift, count;
    const Crowds *crowds; /* NULL unless there are gaps to close */
} Axis;

typedef struct {
    Axis columns, rows;
} Layout;

/* The most cells, and the most entries, that this many boxes may use. */
static inline size_t layout_limit(size_t box_count)
{
    return 2 * box_count + 16;
}

/* The cell nearest to a pixel. Two ints can lie further apart than an int can count. */
static inline uint32_t axis_cell(Axis axis, int64_t pixel)
{
    const int64_t closed = axis.crowds == NULL ? pixel : crowds_close_gaps(axis.crowds, pixel);
    const int64_t distance = closed - axis.origin;
    const int64_t cell = (distance > 0 ? distance : 0) >> axis.shift;
    return (uint32_t)(cell < axis.count - 1 ? cell : axis.count - 1);
}

/* The first pixel whose nearest cell this is. */
static inline int axis_cell_start(Axis axis, uint32_t cell)
{
    if (cell == 0) {
        return INT_MIN;
    }
    const int64_t closed = axis.origin + ((int64_t)cell << axis.shift);
    return (int)(axis.crowds == NULL ? closed : collide_crowds_open_gaps(axis.crowds, closed));
}

/* Half as many cells, twice the size. */
Axis collide_axis_coarser(Axis axis);

/* Cells to suit these boxes. The layout may point to the two Crowds, which this fills in. */
Layout collide_layout_fit(Chosen chosen, Crowds *crowds_across, Crowds *crowds_down);

#endif
