/* Fingers on the game in play: whose they are, what they do, and the buttons drawn for them.
 *
 * Two people share a screen by halves. A finger belongs to the side where it landed. */
#ifndef APP_TOUCH_PLAY_H
#define APP_TOUCH_PLAY_H

#include "app/shared.h"

void touch_play_handle(App *app, DeviceEvent event);

/* One tick's input from every device, fingers included. */
Input touch_play_take_input(App *app);

/* Fingers that are down do no more until they land again. */
void touch_play_forget(App *app);

/* Puts the names of gestures in place of those of keys, and says where the finger is. */
void touch_play_name_controls(const App *app, Look *look);

void touch_play_draw(const App *app, const Look *look, DrawList *list);

#endif
