/* The player's options, and their text in settings.ini. */
#ifndef SAVE_SETTINGS_H
#define SAVE_SETTINGS_H

#include "core/problem.h"
#include "host/host.h"
#include "host/placement.h"
#include "save/bindings.h"
#include "sim/guide.h"

enum {
    NAME_LETTERS = 12,
    NAME_SIZE = 4 * NAME_LETTERS + 1, /* a letter takes up to four bytes */
    FULL_SPEED = 100,
    SLOWEST_SPEED = 50,
};

typedef struct {
    int music_volume, effects_volume; /* from 0 to 100 */
    int game_speed;                   /* from SLOWEST_SPEED to FULL_SPEED */
    int guide; /* a Guide: the most that is shown, whatever the level offers */
    bool fullscreen, screen_shake, reduced_flashing;
    Placement window;
    Bindings bindings;
    int tales_told;       /* a bit for each Tale's number */
    char name[NAME_SIZE]; /* the last one entered in a score table */
    char paw[NAME_SIZE];  /* the id of a look that trophies earn */
} Settings;

Settings settings_default(void);

/* The text form, in settings_file.c. Reading changes only what the file mentions. It uses every
 * line that it can, and reports the first that it cannot. */
bool settings_read(Text file, PositionNamer namer, Settings *settings, Problem *problem);

/* Writes what differs from `base`, or everything if that is NULL. */
void settings_write(const Settings *settings, const Settings *base, PositionNamer namer,
                    TextBuffer *file);

/* Makes in `settings` the changes that turned `before` into `after`. */
void settings_apply_changes(Settings *settings, const Settings *before, const Settings *after);

#endif
