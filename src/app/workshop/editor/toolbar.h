/* The row of buttons along the top of the editor, and the keys that stand for them. */
#ifndef APP_WORKSHOP_EDITOR_TOOLBAR_H
#define APP_WORKSHOP_EDITOR_TOOLBAR_H

#include "app/workshop/editor/editor.h"

void toolbar_list_items(const App *app, Menu *menu);

/* Returns true if the event was a button's key. */
bool toolbar_handle(App *app, DeviceEvent event);

/* A line about the button that has the focus. False if none of them has. */
bool toolbar_explain(const App *app, char *text, size_t capacity);

void toolbar_draw(const App *app, DrawList *list);

#endif
