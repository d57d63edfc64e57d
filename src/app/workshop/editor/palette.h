/* The editor's palette: the game's own pictures, under a few tabs. */
#ifndef APP_WORKSHOP_EDITOR_PALETTE_H
#define APP_WORKSHOP_EDITOR_PALETTE_H

#include "app/workshop/editor/editor.h"

void palette_list_items(const App *app, Menu *menu);

/* The first picture's place in the menu. */
int palette_first_item(const Menu *menu);

/* Takes up the brush that is so many along. */
void palette_step(App *app, int step);

void palette_draw(const App *app, DrawList *list);

#endif
