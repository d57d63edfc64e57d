/* A drawing of a controller with bear's ears, which shows how far setting one up has got. */
#ifndef APP_SCREENS_PAD_DIAGRAM_H
#define APP_SCREENS_PAD_DIAGRAM_H

#include "draw/draw_list.h"
#include "host/joystick.h"

/* Parts that have a control are ticked, and `wanted` is ringed unless it is PART_COUNT. */
void pad_diagram_draw(DrawList *list, Point center, const Mapping *mapping, int wanted);

#endif
