/* Turns SDL's events into DeviceEvents. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "host/host.h"
#include "platform/window.h"

/* False once there are no more for now. */
bool input_poll(Window *window, DeviceEvent *event);

/* For Host. */
void input_key_name(void *context, Key key, char *name, size_t capacity);
Key input_key_meaning(void *context, Key position);

#endif
