/* What a Store holds: all that the player has, and how much of it is still to be saved. */
#ifndef SAVE_STORE_STATE_H
#define SAVE_STORE_STATE_H

#include "host/host.h"
#include "save/progress.h"
#include "save/replay_shelf.h"
#include "save/trophy_file.h"

enum {
    MAX_NOTICES = 4,
    STORE_PATIENCE_US = 1000000, /* another copy's save is over well within this */
};

typedef struct Saving Saving;

typedef struct {
    Host host;
    Settings settings;
    Progress progress;
    TrophySet trophies;
    int results_added; /* since it was opened */

    Settings saved_settings; /* `settings` as they were when last read or saved */
    Progress earned;         /* the results that are not yet saved */
    TrophySet new_trophies;  /* ... and the trophies */
    bool settings_unsaved, progress_unsaved, trophies_unsaved;
    ReplayShelf replays;
    bool is_save_due;
    Saving *saving;  /* the save that is under way on another thread, or NULL */
    bool is_held_up; /* the last save found the lock busy */
    int64_t held_up_us;
    bool is_failing; /* the last save failed, and the player has been told */
    bool told_of_settings, told_of_progress, told_of_trophies; /* that the file cannot be read */
    Problem notices[MAX_NOTICES];
    int notice_count;
} Store;

#endif
