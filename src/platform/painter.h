/* Turns a DrawList into pixels: first it finds what has changed, and then it paints that. */
#ifndef PLATFORM_PAINTER_H
#define PLATFORM_PAINTER_H

#include "draw/damage.h"
#include "platform/marks.h"

typedef struct {
    Stamper stamper;
    Mark *marks; /* one for each item of the list */
    size_t mark_capacity;
    Damage damage;
} Painter;

/* NULL, with the problem set, if the fonts cannot be opened. */
Painter *painter_create(Problem *problem);
void painter_free(Painter *painter);

/* Fits the canvas to this size, and leaves in `damage` the patches that differ from the last frame.
 * Fails if a picture cannot be loaded. stamper.h explains the deadline. */
bool painter_prepare(Painter *painter, const DrawList *list, Point size, int64_t deadline_us,
                     Problem *problem);

/* Paints a part of the list that was last prepared. */
void painter_paint(const Painter *painter, const DrawList *list, Patch patch, Medium medium);

#endif
