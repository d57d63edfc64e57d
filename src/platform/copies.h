/* Makes a copy of one frame of a picture, or of a mask, just as it will be shown.
 *
 * Copies are ARGB8888, with each colour multiplied by its opacity. Any thread may make them. */
#ifndef PLATFORM_COPIES_H
#define PLATFORM_COPIES_H

#include <SDL.h>

#include "core/problem.h"
#include "draw/draw_list.h"

typedef struct {
    int frame;
    Point size;
    Color tint; /* multiplies the colours; its opacity is ignored */
    bool flipped;
} Pose;

static inline Pose plain_pose(Point size)
{
    return (Pose){.size = size, .tint = COLOR_WHITE};
}

/* Each returns a new surface, or NULL with the problem set. */
SDL_Surface *copy_of_frame(const SDL_Surface *sheet, const Picture *picture, Pose pose,
                           Problem *problem);
/* The mask's solid pixels are cut out of a repeating `tile`, or are white if that is NULL. */
SDL_Surface *copy_of_mask(const Mask *mask, const SDL_Surface *tile, Point size, Color tint,
                          Problem *problem);

/* For pixels from a font or a file. SDL_PremultiplyAlpha takes several times as long. */
void copy_premultiply(SDL_Surface *surface);
/* For an icon or a cursor, which the desktop draws. */
void copy_undo_premultiply(SDL_Surface *surface);

#endif
