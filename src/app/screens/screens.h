/* Every screen. Each is one file in this folder. */
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/app.h"

extern const Screen TITLE_SCREEN;
extern const Screen GAME_SCREEN;
extern const Screen MAP_SCREEN;
extern const Screen LAB_SCREEN;
extern const Screen HELP_SCREEN;
extern const Screen SCORES_SCREEN;
extern const Screen OPTIONS_SCREEN;
extern const Screen KEYS_SCREEN;
extern const Screen KEY_PRESS_SCREEN;
extern const Screen CREDITS_SCREEN;
extern const Screen CROWD_SCREEN;
extern const Screen PLAY_SCREEN;
extern const Screen PAUSE_SCREEN;
extern const Screen RESULTS_SCREEN;
extern const Screen NAME_SCREEN;

extern const Picture LAB_CARD;

void map_focus_on_level(App *app, int level);
void options_toggle_fullscreen(App *app);

/* Choices that several menus offer. */
void crowd_open(App *app, int unused);
void help_open(App *app, int unused);
void options_open(App *app, int unused);

#endif
