/* Every joystick's own buttons, axes and hats, which is what setting one up needs. Once it has a
 * mapping it is a controller as well, and pads.h reads it. */
#ifndef PLATFORM_JOYSTICKS_H
#define PLATFORM_JOYSTICKS_H

#include <SDL.h>

#include "host/joystick.h"

void joysticks_close(void);

/* False for an event that is not a joystick's, or that changes nothing. */
bool joysticks_translate(const SDL_Event *raw, DeviceEvent *event);

/* For Host. */
Joystick joysticks_describe(void *context, int joystick);
void joysticks_map(void *context, const Mapping *mapping);

#endif
