/* Two boxes that overlap: what a broad phase finds. */
#ifndef COLLIDE_PAIR_H
#define COLLIDE_PAIR_H

#include <stdint.h>

/* Indices into the array of boxes, with a < b. */
typedef struct {
    uint32_t a, b;
} Pair;

#endif
