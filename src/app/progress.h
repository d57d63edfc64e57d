/* What the player has earned: the best on each level, and the score tables. */
#ifndef APP_PROGRESS_H
#define APP_PROGRESS_H

#include "app/settings.h"
#include "sim/game.h"

enum {
    TABLE_ROWS = 8,
    ID_SIZE = 32,
    NO_LEVEL = 0,
};

/* The best result on one level, or one row of a mode's score table. */
typedef struct {
    char game[ID_SIZE], mode[ID_SIZE];
    int level; /* NO_LEVEL in a score table */
    int stars; /* the most ever earned there, which may have been with a lower score */
    int score;
    int game_speed; /* the slowest that it was played at */
    Date date;
    char name[NAME_SIZE];
    Hash replay; /* names its file in `replays`; 0 for none */
} Record;

/* Starts as {0}. */
typedef struct {
    Record *records;
    size_t count, capacity;
} Progress;

/* NULL if the level has never been won. */
const Record *progress_level(const Progress *progress, const Game *game, const Mode *mode,
                             int level);

/* Row 0 is the best; the earlier of two equal scores comes first. NULL past the last row. */
const Record *progress_table_row(const Progress *progress, const Game *game, const Mode *mode,
                                 int row);

#endif
