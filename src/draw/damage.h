/* Finds the parts of a frame that differ from the last one, so that only they are painted again.
 *
 * The screen is cut into tiles, as lecture 2's grid cuts up a room. Each tile keeps a hash of all
 * that is drawn on it, in order. If the hash is what it was a frame ago, so are the pixels. */
#ifndef DRAW_DAMAGE_H
#define DRAW_DAMAGE_H

#include "collide/box.h"
#include "core/hash.h"

enum {
    TILE_COLUMNS = 64,
    TILE_ROWS = 36,
    MAX_PATCHES = 256,
};

/* A part of the screen to paint again. Whatever was drawn before number `first` is hidden there. */
typedef struct {
    Box box;
    size_t first;
} Patch;

/* Starts as {0}. */
typedef struct {
    Point size, tile_size; /* in pixels */
    Hash shown[TILE_ROWS][TILE_COLUMNS];
    Hash drawn[TILE_ROWS][TILE_COLUMNS];
    size_t first[TILE_ROWS][TILE_COLUMNS];
    size_t count; /* of things drawn in this frame */

    Patch patches[MAX_PATCHES];
    int patch_count;
} Damage;

/* Starts a frame on a screen of this size. */
void damage_begin(Damage *damage, Point size);

/* Notes the next thing to be drawn. Things with the same `look` draw the same pixels, none of them
 * outside `bounds`. Nothing shows through `solid`, which may be empty. */
void damage_note(Damage *damage, Hash look, Box bounds, Box solid);

/* Fills in the patches, which do not overlap. */
void damage_end(Damage *damage);

/* For when the screen has lost what it showed. */
void damage_forget(Damage *damage);

#endif
