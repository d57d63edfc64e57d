/* Loads pictures' files, and keeps those that were used last. */
#ifndef PLATFORM_PICTURES_H
#define PLATFORM_PICTURES_H

#include "platform/copies.h"

/* Which file. A room also has a small one, from scripts/make-art, which loads far sooner. */
typedef struct {
    const Picture *picture;
    bool is_small;
} Source;

typedef struct {
    Source source;
    SDL_Surface *pixels;
    uint64_t last_use;
} LoadedPicture;

/* Starts as {0}. */
typedef struct {
    LoadedPicture *loaded;
    size_t count, capacity, bytes;
    uint64_t uses;
} Pictures;

static inline bool sources_equal(Source a, Source b)
{
    return a.picture == b.picture && a.is_small == b.is_small;
}

/* See asset_has_arrived. */
bool source_has_arrived(Source source);

/* The sheet of all its frames, or NULL with the problem set. Any thread may call this. */
SDL_Surface *source_load(Source source, Problem *problem);

bool pictures_have(const Pictures *pictures, Source source);

/* NULL if it is not here. SDL counts the references to a sheet, so it outlasts being dropped. */
SDL_Surface *pictures_borrow(Pictures *pictures, Source source);

/* Takes over a sheet that was loaded or borrowed. */
void pictures_keep(Pictures *pictures, Source source, SDL_Surface *sheet);

/* Loads the picture if need be. A new surface, or NULL with the problem set. */
SDL_Surface *pictures_copy(Pictures *pictures, Source source, Pose pose, Problem *problem);

/* For a picture so large that loading it when first drawn would hold up play. It is kept.
 * One that is still to be downloaded is left until it is drawn. */
bool pictures_preload(Pictures *pictures, const Picture *picture, Problem *problem);

void pictures_free(Pictures *pictures);

#endif
