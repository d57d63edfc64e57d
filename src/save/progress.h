/* What the player has earned: the best on each level, and the score tables. */
#ifndef SAVE_PROGRESS_H
#define SAVE_PROGRESS_H

#include "save/settings.h"
#include "sim/game.h"

enum {
    TABLE_ROWS = 8,
    NO_LEVEL = 0,
    MAX_RECORDS = 2000,
};

/* The best result on one level, or one row of a mode's score table. */
typedef struct {
    char game[ID_SIZE], mode[ID_SIZE];
    char pack[ID_SIZE]; /* "" for the mode's built-in levels */
    int level;          /* NO_LEVEL in a score table */
    int stars;          /* the most ever earned there, which may have been with a lower score */
    int score;
    int game_speed; /* the slowest that it was played at */
    Date date;
    char name[NAME_SIZE];
    Hash replay;     /* names its file in `replays`; 0 for none */
    bool is_renamed; /* since it was last saved */
} Record;

/* Starts as {0}. In order of game, mode, pack and level, and then best first. */
typedef struct {
    Record *records;
    size_t count, capacity;
} Progress;

/* Where records are earned: the ids of a game and one of its modes, and whose levels it plays. */
typedef struct {
    const char *game, *mode;
    const char *pack; /* "" or NULL for the mode's built-in levels */
} RecordPlace;

/* NULL if the level has never been won. */
const Record *progress_level(const Progress *progress, RecordPlace place, int level);

/* Row 0 is the best; the earlier of two equal scores comes first. NULL past the last row. */
const Record *progress_table_row(const Progress *progress, RecordPlace place, int row);

/* Keeps whatever is better in `record`, and returns whether its score is now held. Adding a
 * result again changes at most its name, so two Progresses can be merged any number of times. */
bool progress_add(Progress *progress, const Record *record);
void progress_merge(Progress *progress, const Progress *other);

bool progress_names_replay(const Progress *progress, Hash replay);
void progress_free(Progress *progress);

/* The text form, in progress_file.c. Reading adds every record that it can to `progress`, and
 * reports the first line that it cannot use. */
bool progress_read(Text file, Progress *progress, Problem *problem);
void progress_write(const Progress *progress, TextBuffer *file);

#endif
