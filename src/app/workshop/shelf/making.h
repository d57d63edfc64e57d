/* Starting a pack or a level, and going from the open pack into play or the editor.
 *
 * Levels are counted from 0. Anything that goes wrong is told in a banner. */
#ifndef APP_WORKSHOP_SHELF_MAKING_H
#define APP_WORKSHOP_SHELF_MAKING_H

#include "app/launch.h"

/* Opens a pack with no levels, under a title that is not taken. */
void making_new_pack(App *app, const Game *game);

/* Each adds a level at the end of the open pack, and opens it in the editor. */
void making_new_level(App *app, int unused);
void making_add_level(App *app, Text level);

void making_edit(App *app, int index);
void making_play(App *app, int index);

#endif
