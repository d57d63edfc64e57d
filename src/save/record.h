/* One result that the player has earned, and the sorted list of them all. */
#ifndef SAVE_RECORD_H
#define SAVE_RECORD_H

#include "save/settings.h"
#include "sim/game.h"

enum {
    TABLE_ROWS = 8,
    NO_LEVEL = 0,
    MAX_RECORDS = 150000, /* a hundred years of four Dailies */
};

/* The best result on one level or on one day of a Daily, or one row of a mode's score table. */
typedef struct {
    char game[ID_SIZE], mode[ID_SIZE];
    char pack[ID_SIZE]; /* "" for the mode's built-in levels */
    int edition;        /* of the mode, when it was earned; 0 in a pack */
    int level;          /* NO_LEVEL in a score table. In a pack, a key: see app/pack_records.h */
    int stars;          /* the most ever earned there, which may have been with a lower score */
    int score;
    int game_speed;      /* the slowest that it was played at */
    bool had_full_guide; /* at any time in the game */
    Date date;
    bool is_off_day; /* a Daily that has only been won on days other than its own */
    char name[NAME_SIZE];
    Hash replay;     /* names its file in `replays`; 0 for none */
    bool is_renamed; /* since it was last saved */
} Record;

/* Starts as {0}. In order of game, mode, pack, level, a Daily's day and edition, and then
 * best first. */
typedef struct {
    Record *records;
    size_t count, capacity;
} Progress;

/* Where records are earned: the ids of a game and one of its modes, and whose levels it plays. */
typedef struct {
    const char *game, *mode;
    const char *pack; /* "" or NULL for the mode's built-in levels */
} RecordPlace;

#endif
