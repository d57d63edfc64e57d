/* Measures text for a DrawList, by setting it in type just as the painter will.
 *
 * A frame asks about much the same text as the last, so the latest answers are kept. */
#ifndef PLATFORM_RULER_H
#define PLATFORM_RULER_H

#include "draw/draw_list.h"

/* Loads no font until there is something to measure. */
Ruler ruler_create(void);
void ruler_free(Ruler ruler);

#endif
