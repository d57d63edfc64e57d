/* One level on the map: where it lies, and the cushion that stands for it.
 *
 * Its menu item has the level for its value, and is locked until the level is reached. */
#ifndef APP_SCREENS_MAP_STOP_H
#define APP_SCREENS_MAP_STOP_H

#include "app/menu.h"

/* The stops of a chapter wind from one side of the card to the other. */
Box map_stop_box(Box card, const Chapter *chapter, int stop);

void map_stop_draw_path(const MenuItem *from, const MenuItem *to, DrawList *list);
void map_stop_draw(const Chapter *chapter, const MenuItem *item, int stars, bool focused,
                   DrawList *list);

#endif
