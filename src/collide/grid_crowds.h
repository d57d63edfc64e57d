/* The inside of the broad phase: crowds that lie very far apart along one axis.
 *
 * Cells that spanned the space between them would be so large that each crowd filled just one.
 * So the grid closes the gaps, and lays its cells as if the crowds stood side by side. Pixels keep
 * their order, which is all that the grid needs to be right. */
#ifndef COLLIDE_GRID_CROWDS_H
#define COLLIDE_GRID_CROWDS_H

#include <stddef.h>
#include <stdint.h>

#include "collide/box.h"

enum {
    MAX_CROWDS = 64,
};

typedef struct {
    int64_t low, high; /* where its first and last boxes begin */
    int64_t skipped;   /* the pixels in all the gaps before it */
} Crowd;

typedef struct {
    int count;
    Crowd each[MAX_CROWDS];
} Crowds;

/* The boxes that a grid is to sort. None is empty. */
typedef struct {
    const Box *boxes;
    const uint32_t *indices;
    size_t count;
} Chosen;

/* Steps of the golden ratio never fall in with boxes laid out in rows. */
static inline Box chosen_sample(Chosen chosen, int i)
{
    const uint32_t share = (uint32_t)i * 2654435769U;
    return chosen.boxes[chosen.indices[((uint64_t)share * chosen.count) >> 32]];
}

static inline void insert_in_order(int *sorted, int count, int value)
{
    int slot = count;
    for (; slot > 0 && sorted[slot - 1] > value; slot--) {
        sorted[slot] = sorted[slot - 1];
    }
    sorted[slot] = value;
}

/* The last crowd that begins at or before `pixel`, or else the first. */
static inline int crowds_at(const Crowds *crowds, int64_t pixel)
{
    int first = 0;
    for (int left = crowds->count; left > 1; left -= left / 2) {
        first += (crowds->each[first + left / 2].low <= pixel) * (left / 2);
    }
    return first;
}

/* Where a pixel lies once the gaps are closed. One in a gap joins the crowd before it. */
static inline int64_t crowds_close_gaps(const Crowds *crowds, int64_t pixel)
{
    const Crowd *const crowd = &crowds->each[crowds_at(crowds, pixel)];
    return (pixel < crowd->high ? pixel : crowd->high) - crowd->skipped;
}

/* The opposite: the first pixel that closing the gaps brings to `closed`. */
int64_t collide_crowds_open_gaps(const Crowds *crowds, int64_t closed);

/* Looks across, or down. False, and `crowds` means nothing, unless there are several. */
bool collide_crowds_find(Crowds *crowds, Chosen chosen, bool is_down);

#endif
