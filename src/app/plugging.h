/* What happens, on any screen, when a controller or a joystick comes or goes. */
#ifndef APP_PLUGGING_H
#define APP_PLUGGING_H

#include "app/navigation.h"

/* Call after devices_notice. True if the event is used up. */
bool plugging_handle(App *app, DeviceEvent event);

#endif
