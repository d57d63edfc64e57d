/* What the painter paints on: a GPU, or plain pixels in memory. Each can do just three things. */
#ifndef PLATFORM_MEDIUM_H
#define PLATFORM_MEDIUM_H

#include "collide/box.h"
#include "draw/color.h"
#include "platform/stamps.h"

enum {
    DAB_WIDTH = 4
};

/* A few columns at the edge of a shape, each with an opacity of its own. */
typedef struct {
    Box box; /* no wider than DAB_WIDTH */
    int opacities[DAB_WIDTH];
} Dab;

/* A stamp, and how it is pressed. */
typedef struct {
    Stamp *stamp;
    Point corner;  /* its top left one, before it is turned */
    float degrees; /* clockwise, about its centre */
    Uint8 opacity;
} Impression;

typedef struct {
    void *context; /* handed to each function */

    /* Rectangles and dabs have been clipped already. A dab's opacities replace the colour's. */
    void (*fill)(void *context, const SDL_Rect *rects, int count, Color color);
    void (*dab)(void *context, const Dab *dabs, int count, Color color);
    void (*press)(void *context, Impression impression, Box clip);
} Medium;

Medium gpu_medium(SDL_Renderer *renderer);

/* The surface's format is RGB888. It may be a view of part of a larger one. */
Medium raster_medium(SDL_Surface *surface);

#endif
