/* Draws the level on the easel, under the grid, the mistakes, the selection and the pointer. */
#ifndef APP_WORKSHOP_EDITOR_EASEL_DRAW_H
#define APP_WORKSHOP_EDITOR_EASEL_DRAW_H

#include "app/workshop/editor/editor.h"

void easel_draw(const App *app, const Look *look, DrawList *list);

#endif
