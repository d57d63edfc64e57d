/* A suspended game, and its file. docs/files.md has the format.
 *
 * The unfinished replay is the truth, and any later version can play it to where it stopped. The
 * copy of the state is only a shortcut, taken when everything about it checks. */
#ifndef SAVE_SUSPENDED_FILE_H
#define SAVE_SUSPENDED_FILE_H

#include "formats/replay_file.h"

enum {
    MAX_SUSPENDED_FILE_SIZE = 2 * MAX_REPLAY_FILE_SIZE
};

/* What a menu says of the game, and what its replay does not know. */
typedef struct {
    int order; /* the game suspended last has the highest */
    char pack[ID_SIZE];
    int level, tick, score;
    int slowest_speed;
    bool had_full_guide;
    bool is_practice;
    bool is_recorded; /* its result has gone to the store */
    bool is_ended;    /* finished or given up: all that is left is to record it */
    Hash hash;        /* of the state */

    /* What it has stored so far: a star, or the score from before practice. */
    int kept_score, kept_stars;
    Hash kept_replay;
    bool has_unsaved_star; /* it may be in this file alone, so the next run stores it again */
} SuspendedHead;

/* Starts as {0}. It shares nothing with the game, so it can be written while play goes on. */
typedef struct {
    SuspendedHead head;
    Replay replay;
    TextBuffer level_file; /* the player's own level or pack, if that is being played */
    TextBuffer state;
} SuspendedGame;

/* Brings the copy up to date, adding only the inputs that are new. So it must be a copy of this
 * same run. */
void suspended_catch_up(SuspendedGame *copy, const Playthrough *run, Text level_file);
void suspended_free(SuspendedGame *game);

void suspended_write(SuspendedGame *game, TextBuffer *file);

/* Quick if the file is as it was written. Otherwise it reads the replay too, to be sure of it. */
bool suspended_read_head(Text file, GameFinder find_game, SuspendedHead *head, Problem *problem);

/* All but the copy of the state. Free the game even if this fails. */
bool suspended_read(Text file, GameFinder find_game, SuspendedGame *game, Problem *problem);

/* Opens the game where it stopped. `level_file` points into `file`. */
bool suspended_open(Text file, GameFinder find_game, Playthrough *run, Text *level_file,
                    Problem *problem);

#endif
