/* Whatever is dropped on the window or pasted: a pack, a level or a set is shelved and shown, and
 * a replay is played. A game in progress is suspended first. A backup is imported. */
#ifndef APP_WORKSHOP_ARRIVALS_H
#define APP_WORKSHOP_ARRIVALS_H

#include "app/launch.h"

void arrivals_drop(App *app, DeviceEvent drop);

/* Takes one thing that a browser has waiting. False if there is none. */
bool arrivals_collect(App *app);

/* A level that would suit several games goes to `likely`. */
void arrivals_paste(App *app, const Game *likely);

#endif
