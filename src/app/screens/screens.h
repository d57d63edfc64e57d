/* The table that joins the screens. They lead to each other by id, so none includes this. */
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/screen.h"

extern const Screen BACKUP_SCREEN;
extern const Screen CALENDAR_SCREEN;
extern const Screen CHECK_SCREEN;
extern const Screen CONTINUE_SCREEN;
extern const Screen CONTROLLERS_SCREEN;
extern const Screen CREDITS_SCREEN;
extern const Screen DELETE_SCREEN;
extern const Screen DIAL_SCREEN;
extern const Screen FORM_SCREEN;
extern const Screen EDITOR_SCREEN;
extern const Screen GAME_SCREEN;
extern const Screen HELP_SCREEN;
extern const Screen KEYS_SCREEN;
extern const Screen KEY_PRESS_SCREEN;
extern const Screen LAB_SCREEN;
extern const Screen LEVEL_SCREEN;
extern const Screen MAP_SCREEN;
extern const Screen NAME_SCREEN;
extern const Screen OPTIONS_SCREEN;
extern const Screen PACK_SCREEN;
extern const Screen PAUSE_SCREEN;
extern const Screen PICKER_SCREEN;
extern const Screen PLAY_SCREEN;
extern const Screen RESULTS_SCREEN;
extern const Screen ROLL_SCREEN;
extern const Screen SCORES_SCREEN;
extern const Screen SHARE_SCREEN;
extern const Screen SHELF_SCREEN;
extern const Screen TALE_SCREEN;
extern const Screen TITLE_SCREEN;
extern const Screen TROPHIES_SCREEN;
extern const Screen TYPING_SCREEN;
extern const Screen UNSAVED_SCREEN;

extern const Screen *const SCREENS[SCREEN_COUNT];

#endif
