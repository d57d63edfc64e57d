/* Turns SDL's events from a touch screen into DeviceEvents, and numbers the fingers. */
#ifndef PLATFORM_FINGERS_H
#define PLATFORM_FINGERS_H

#include <SDL.h>

#include "host/device.h"
#include "platform/window.h"

/* False for a trackpad's finger, and for one too many. */
bool fingers_translate(const Window *window, const SDL_TouchFingerEvent *raw, DeviceEvent *event);

#endif
