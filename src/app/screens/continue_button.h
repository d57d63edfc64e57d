/* The button that goes on with a suspended game, and says which. */
#ifndef APP_SCREENS_CONTINUE_BUTTON_H
#define APP_SCREENS_CONTINUE_BUTTON_H

#include "app/launch.h"

/* For the latest suspended game of this mode, or of any if it is NULL. Adds nothing if none is. */
void continue_button_add(const App *app, Menu *menu, Box box, const Mode *mode);

/* Draws the menu's, if it has one. */
void continue_button_draw(const App *app, DrawList *list);

#endif
