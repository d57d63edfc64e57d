/* Turns SDL's events into DeviceEvents. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "host/device.h"
#include "platform/window.h"

/* False once there are no more for now. */
bool input_poll(Window *window, DeviceEvent *event);

#endif
