/* Works the menu of whichever screen is showing, with the mouse, the keys or a controller. */
#ifndef APP_MENU_INPUT_H
#define APP_MENU_INPUT_H

#include "app/navigation.h"

void menu_handle(App *app, DeviceEvent event);

/* For an event that must not work the menu: a stick that is pushed now moves nothing later. */
void menu_overlook(App *app, DeviceEvent event);

void menu_tick(App *app);

#endif
