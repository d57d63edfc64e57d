/* Loads pictures, and makes a copy of any frame at any size.
 *
 * The copies are ARGB8888, with each colour multiplied by its opacity. */
#ifndef PLATFORM_PICTURES_H
#define PLATFORM_PICTURES_H

#include <SDL.h>

#include "core/problem.h"
#include "draw/draw_list.h"

typedef struct {
    const Picture *picture;
    SDL_Surface *pixels;
    uint64_t last_use;
} LoadedPicture;

/* Starts as {0}. */
typedef struct {
    LoadedPicture *loaded;
    size_t count, capacity, bytes;
    uint64_t uses;
} Pictures;

/* See asset_has_arrived. */
bool picture_has_arrived(const Picture *picture);
bool picture_small_room_has_arrived(const Picture *room);

/* Of a surface with four bytes to a pixel. */
static inline Uint32 *row_of(const SDL_Surface *surface, int y)
{
    return (Uint32 *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

/* For a picture so large that loading it when first drawn would hold up play. It is kept.
 * One that is still to be downloaded is left until it is drawn. */
bool pictures_preload(Pictures *pictures, const Picture *picture, Problem *problem);

/* Each returns a new surface, or NULL with the problem set. */
SDL_Surface *pictures_frame(Pictures *pictures, const Picture *picture, int frame, Point size,
                            Problem *problem);
SDL_Surface *pictures_small_room(const Picture *room, Point size, Problem *problem);
SDL_Surface *pictures_cutout(Pictures *pictures, const Cutout *cutout, float scale, Point size,
                             Problem *problem);

/* Multiplies every pixel's colour by `tint`, and mirrors it if `flipped`. */
void pictures_adjust(SDL_Surface *surface, Color tint, bool flipped);

/* For an icon or a cursor, which the desktop draws. */
void pictures_undo_premultiply(SDL_Surface *surface);

void pictures_free(Pictures *pictures);

#endif
