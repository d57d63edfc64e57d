/* The stack of open screens. Going back finds a screen as it was left.
 *
 * Leaving a screen frees its state, so a screen does that last. Functions that take an App and a
 * number can be a menu's Choice. */
#ifndef APP_NAVIGATION_H
#define APP_NAVIGATION_H

#include "app/shared.h"

/* The screen in front, and what belongs to it. */
const Visit *app_front(const App *app);
const Screen *app_screen(const App *app);
const Subject *app_subject(const App *app);
void *app_state(const App *app);

bool app_is_on(const App *app, ScreenId id);

/* Whether the player's game is open, in front or under other screens. */
bool app_is_in_game(const App *app);

/* Opens a screen over the one in front. */
void app_open(App *app, ScreenId id, Subject subject);
void app_open_plain(App *app, int id); /* one that needs no subject */

/* Replaces the screen in front with one that needs no subject. */
void app_show(App *app, ScreenId id);

/* From the only screen that is open, goes to the title. */
void app_go_back(App *app, int unused);

void app_go_to_title(App *app);
void app_close_screens(App *app);

void app_turn_to_page(App *app, int page);

/* Lists the screen's items afresh. */
void app_refresh_menu(App *app);

#endif
