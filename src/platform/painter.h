/* Turns a DrawList into pixels. */
#ifndef PLATFORM_PAINTER_H
#define PLATFORM_PAINTER_H

#include "platform/fonts.h"
#include "platform/pictures.h"
#include "platform/stamps.h"

typedef struct {
    SDL_Renderer *renderer;
    Pictures pictures;
    Fonts fonts;
    Stamps stamps;
    float scale; /* the renderer's pixels to one of the canvas */
} Painter;

/* Close it even if this fails. */
bool painter_open(Painter *painter, SDL_Renderer *renderer, Problem *problem);
void painter_close(Painter *painter);

/* Fits the canvas to `area` of the renderer. Fails if a picture cannot be loaded. */
bool painter_paint(Painter *painter, const DrawList *list, Box area, Problem *problem);

/* Lists with the same hash paint the same pixels. */
Hash painter_frame_hash(const DrawList *list);

/* Whether every picture and font in the list has arrived, so that it can be painted. */
bool painter_has_assets(Painter *painter, const DrawList *list);

#endif
