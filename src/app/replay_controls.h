/* What the mouse, the keys and a controller do to a watched replay. */
#ifndef APP_REPLAY_CONTROLS_H
#define APP_REPLAY_CONTROLS_H

#include "app/devices.h"
#include "app/play.h"

/* Returns whether the event was used. If not, the pointer in it and in `devices` has been moved to
 * the place that it points at in the shrunken picture. */
bool replay_controls_handle(Play *play, Devices *devices, DeviceEvent *event);

/* Winds on while a control is held. Returns whether the replay should wait for that. */
bool replay_controls_tick(Play *play, Devices *devices);

/* For when releases will go unheard. */
void replay_controls_let_go(Play *play);

#endif
