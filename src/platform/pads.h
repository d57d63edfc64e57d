/* Game controllers, which may be plugged in and pulled out at any time.
 *
 * Each takes the lowest free slot below MAX_PADS. One too many waits for a slot to come free. */
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include <SDL.h>

#include "host/device.h"

/* Starts looking for controllers, which can be slow: call it once the first frame is showing.
 * Those already plugged in arrive as DEVICE_PAD_ADDED. If it fails, there are simply none. */
void pads_open(void);
void pads_close(void);

/* Takes in any controller that has no slot yet, such as a joystick that was just mapped. */
void pads_announce_waiting(void);

/* False for an event that is not a controller's, or that changes nothing. */
bool pads_translate(const SDL_Event *raw, DeviceEvent *event);

/* For Host. */
const char *pads_button_name(void *context, int pad, PadButton button);

#endif
