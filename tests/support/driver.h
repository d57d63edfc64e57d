/* Works an App as a player would, with no window, and reads what is on its screen. */
#ifndef SUPPORT_DRIVER_H
#define SUPPORT_DRIVER_H

#include "app/app.h"
#include "support/check.h"

/* On this pretend machine, key 44 is called "Key 44". */
Host driver_host(void);

/* What was last copied through such a host. It takes only a short text. */
const char *driver_clipboard(void);

/* The first level of this mode, at a size that a test can run quickly. */
Setup driver_small_setup(const Mode *mode);

/* An app already in play. Release it with app_free. */
App *driver_play(PlayOrder order);

/* Finishes any seek, as keys, clicks and waiting also do. */
void driver_settle(App *app);

void driver_key(App *app, Key key, bool down);
void driver_tap(App *app, Key key);

/* For long enough that a command which needs a hold takes effect. */
void driver_hold(App *app, Key key);

void driver_click(App *app, Point position);

void driver_finger(App *app, DeviceEventKind kind, int finger, Point position);

/* A tap, with a finger that the test is not using for anything else. */
void driver_touch(App *app, Point position);

/* Clicks the menu item with this label, and fails the test if there is none. */
void driver_choose(App *app, const char *label);

void driver_wait(App *app, int ticks);

/* Draws a frame, and says whether any text in it holds `words`. */
bool driver_sees(App *app, const char *words);

/* Whether this sound is waiting in the output. */
bool driver_hears(const App *app, const char *sound);

#endif
