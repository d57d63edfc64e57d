/* What to call each control, on whichever device the player touched last. */
#ifndef APP_PROMPTS_H
#define APP_PROMPTS_H

#include "app/app.h"

Prompt prompt_for_key(const App *app, Key key);
Prompt prompt_for_button(const App *app, Button button);
Prompt prompt_for_moving(const App *app);

/* For one of two players, whichever device was touched last. */
PlayerNames prompts_for_player(const App *app, int player);

/* Empty if the device has no button for it. */
Prompt prompt_for_command(const App *app, Command command);

/* In menus. */
Prompt prompt_for_choosing(const App *app);
Prompt prompt_for_going_back(const App *app);

#endif
