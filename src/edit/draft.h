/* A level that is being edited: the level, the way back to each earlier one, and its first flaw.
 *
 * A level is a plain value, so undo needs to know nothing about any game or tool. It keeps copies.
 * Change `level` directly, call draft_settle after each change, and draft_commit at the end of
 * whatever one undo should take back, such as a whole stroke of the brush. */
#ifndef EDIT_DRAFT_H
#define EDIT_DRAFT_H

#include "edit/kit.h"

enum {
    MAX_UNDO_STEPS = 500,
    MAX_FLAW_MARKS = 300,
};

/* Starts as {0}. */
typedef struct {
    const Game *game;
    void *level;
    void *settled; /* the level before the change that is under way */
    int commits;   /* counts undoing and redoing too */

    void *steps[MAX_UNDO_STEPS + 1]; /* the level after each commit, oldest first */
    int step_count, step;            /* those after `step` have been undone */

    bool is_playable;
    Flaw flaw; /* if it is not */
    Box marks[MAX_FLAW_MARKS];
    int mark_count;
} Draft;

/* Copies the level. NULL starts from nothing. */
void draft_open(Draft *draft, const Game *game, const void *level);
void draft_close(Draft *draft);

/* Adds the text of the level that an author starts from. `name` may be NULL. */
void draft_write_blank(const Game *game, const char *name, TextBuffer *text);

/* The caller frees it. */
void *draft_copy_level(const Draft *draft);

void draft_settle(Draft *draft);

/* Does nothing, and returns false, if the level is as it was at the last one. */
bool draft_commit(Draft *draft);

/* Goes back to the last commit. */
void draft_revert(Draft *draft);

bool draft_can_undo(const Draft *draft);
bool draft_can_redo(const Draft *draft);
void draft_undo(Draft *draft);
void draft_redo(Draft *draft);

#endif
