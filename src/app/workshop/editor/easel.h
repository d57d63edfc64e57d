/* Where the editor shows the level, and the one pointer that every device moves over it. */
#ifndef APP_WORKSHOP_EDITOR_EASEL_H
#define APP_WORKSHOP_EDITOR_EASEL_H

#include "app/workshop/editor/editor.h"

extern const Box EASEL;

/* Fits the level to the easel. */
View easel_view(const Draft *draft);

/* Puts the pointer where a first press makes sense. */
void easel_begin(Editor *editor);

void easel_list_item(Menu *menu);

/* Returns true if the event was used up. */
bool easel_handle(App *app, DeviceEvent event);

#endif
