/* Remembers pictures and text at exactly the size they are shown.
 *
 * With no GPU, copying pixels one for one is several times faster than scaling them. So each
 * thing is scaled once, kept here under a hash of what it is, and stamped from then on. */
#ifndef PLATFORM_STAMPS_H
#define PLATFORM_STAMPS_H

#include <SDL.h>

#include "collide/box.h"
#include "core/hash.h"

enum {
    STAMP_BUCKETS = 1024
};

typedef struct Stamp {
    Hash key;
    SDL_Surface *pixels;  /* ARGB8888, with each colour multiplied by its opacity */
    SDL_Texture *texture; /* in their place, once a GPU has them */
    int width, height;    /* 0 if there is nothing to see */
    Box ink;              /* all round this, the pixels are clear */
    bool is_opaque;
    bool used; /* since the last sweep */
    struct Stamp *next;
} Stamp;

/* Starts as {0}. */
typedef struct {
    Stamp *buckets[STAMP_BUCKETS];
    size_t bytes, bytes_after_sweep;
} Stamps;

Stamp *stamps_find(Stamps *stamps, Hash key);

/* Takes over the pixels, which may be NULL. */
Stamp *stamps_add(Stamps *stamps, Hash key, SDL_Surface *pixels);

/* Does nothing if there is no such stamp. */
void stamps_remove(Stamps *stamps, Hash key);

/* Each time the stamps have grown by `growth_bytes`, drops those unused since the last time. */
void stamps_sweep(Stamps *stamps, size_t growth_bytes);

void stamps_clear(Stamps *stamps);

#endif
