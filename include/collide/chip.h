/* Lecture 4's resolution: taking bites out of a shield, and building one.
 *
 * These change the rows behind a Mask (see mask.h). A shape may hang over any edge, or miss
 * altogether. Each function returns how many pixels it changed. */
#ifndef COLLIDE_CHIP_H
#define COLLIDE_CHIP_H

#include "collide/mask.h"

/* A Mask whose rows may be changed. */
typedef struct {
    int width, height;
    uint64_t *words;
} MaskRows;

/* Clears every pixel within `radius` of `center`, rim included. A radius of 0 clears that one
 * pixel, as the lecture does, and a negative one clears nothing. */
int chip_crater(MaskRows rows, Point center, int radius);

int chip_box(MaskRows rows, Box box);

int chip_fill_box(MaskRows rows, Box box);

#endif
