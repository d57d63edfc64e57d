/* Lectures 1 and 4: pixel-perfect tests, with one bit for each pixel.
 *
 * Boxes also hit on their transparent corners; masks hit only where both pictures are solid.
 * A Mask is a view of rows of bits, so a shield or a fort can keep its own rows in game state:
 *
 *     uint64_t words[MASK_WORDS_PER_ROW(WIDTH) * HEIGHT];
 *     const Mask mask = {.width = WIDTH, .height = HEIGHT, .words = words};
 *
 * Each row starts a new word. Pixel x is bit x % 64 of word x / 64, counting from the lowest
 * bit. Spare bits at the end of a row are ignored. A mask without a positive width and height
 * is empty, and its words are never read. Counts are ints, so a mask has INT_MAX pixels at most. */
#ifndef COLLIDE_MASK_H
#define COLLIDE_MASK_H

#include <stddef.h>
#include <stdint.h>

#include "collide/box.h"

enum {
    MASK_WORD_BITS = 64,
    MASK_SOLID_ALPHA = 128,
};

/* A macro, so that it can size an array. */
#define MASK_WORDS_PER_ROW(width) (((size_t)(width) + MASK_WORD_BITS - 1) / MASK_WORD_BITS)

typedef struct {
    int width, height;
    const uint64_t *words;
} Mask;

/* `alpha` holds one byte a pixel, row by row; a pixel is solid from MASK_SOLID_ALPHA up.
 * NULL if a size is negative, there are too many pixels, or memory runs out. */
Mask *mask_from_alpha(const uint8_t *alpha, int width, int height);

/* Only for what mask_from_alpha returns, NULL included. */
void mask_free(Mask *mask);

/* False outside the mask. */
bool mask_is_solid(const Mask *mask, Point pixel);

/* Changes the rows behind a mask of this width. `pixel` must lie inside that mask. */
void mask_set(uint64_t *words, int width, Point pixel, bool solid);

/* Whether any pixel is solid in both. `offset` is b's top-left as seen from a's. */
bool mask_overlaps(const Mask *a, const Mask *b, Point offset);

/* How many pixels are solid in both. */
int mask_overlap_area(const Mask *a, const Mask *b, Point offset);

#endif
