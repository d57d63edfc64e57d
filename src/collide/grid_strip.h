/* The inside of the broad phase: one strip of boxes, and the sweep that finds its pairs. */
#ifndef COLLIDE_GRID_STRIP_H
#define COLLIDE_GRID_STRIP_H

#include <stddef.h>

#include "collide/box.h"
#include "collide/pair.h"
#include "core/scalar.h"

enum {
    SWEEP_LANES = 8, /* a sweep may read this many entries past the last */
};

/* An array for each edge, so that neighbours' edges lie side by side and can be read at once. */
typedef struct {
    int *left, *top, *right, *bottom;
    uint32_t *index; /* which box this is */
    uint32_t *stop;  /* entries from this one on begin too far right to reach */
} Entries;

typedef struct {
    uint32_t first, end; /* its entries, `end` not included */
    int top;
} Strip;

/* `total` goes on counting when there is no more room. */
typedef struct {
    Pair *pairs;
    size_t capacity, total;
} PairList;

/* Compares each entry with those after it, up to its stop, and adds the pairs that overlap. */
typedef PairList StripSweep(Entries entries, Strip strip, PairList list);

PairList collide_sweep_portable(Entries entries, Strip strip, PairList list);

/* The quickest sweep that this processor can run. All give the same pairs in the same order. */
StripSweep *collide_fastest_sweep(void);

/* Lecture 2's four ways to miss, and a fifth: the two have already met in a strip above. */
static inline bool meets_in_strip(Entries entries, Strip strip, uint32_t i, Box box)
{
    return entries.top[i] < box.y + box.h && entries.bottom[i] > box.y &&
           entries.left[i] < box.x + box.w && entries.right[i] > box.x &&
           max_int(entries.top[i], box.y) >= strip.top;
}

static inline PairList pair_list_add(PairList list, uint32_t a, uint32_t b)
{
    if (list.total < list.capacity) {
        list.pairs[list.total] = a < b ? (Pair){a, b} : (Pair){b, a};
    }
    list.total++;
    return list;
}

#endif
