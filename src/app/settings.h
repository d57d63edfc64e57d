/* The player's options, and their text in settings.ini. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "app/bindings.h"

enum {
    NAME_LETTERS = 12,
    NAME_SIZE = 4 * NAME_LETTERS + 1, /* a letter takes up to four bytes */
    FULL_SPEED = 100,
    SLOWEST_SPEED = 50,
};

typedef struct {
    int music_volume, effects_volume; /* from 0 to 100 */
    int game_speed;                   /* from SLOWEST_SPEED to FULL_SPEED */
    bool fullscreen, screen_shake, reduced_flashing;
    Bindings bindings;
    char name[NAME_SIZE]; /* the last one entered in a score table */
} Settings;

Settings settings_default(void);

#endif
