/* The whole program below `platform`: device events go in, and an Output comes out.
 *
 * Each frame, hand it the events, run its ticks, and draw. It passes each on to the screen in
 * front. The App itself is in shared.h. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/launch.h"
#include "host/commands.h"

/* Starts on no screen: go on to app_play or app_go_to_title. */
App *app_create(Host host);
void app_free(App *app);

void app_handle(App *app, DeviceEvent event);
void app_tick(App *app);

/* Does one tick's worth of a seek or of the screen's own job, or returns false if there is
 * neither. Call it for as long as the frame can spare. */
bool app_work(App *app);

/* Call each frame, with the real time since the last. */
void app_keep_saved(App *app, int64_t elapsed_us);

/* Fills in the output. */
void app_draw(App *app, float blend);

/* How fast time should pass just now, as a percentage. */
int app_speed(const App *app);

#endif
