/* The level that the editor has open, and its place in the open pack.
 *
 * It is here, and not in the editor's screen, because the screens that open over that one work on
 * it too, and because it is saved whichever of them is in front. */
#ifndef APP_WORKSHOP_DESK_H
#define APP_WORKSHOP_DESK_H

#include "edit/draft.h"
#include "save/open_pack.h"

/* Starts as {0}, which is closed. */
typedef struct {
    Draft draft;
    OpenPack *pack; /* NULL while it is closed */
    int index;
    TextBuffer as_typed; /* the level's text when it was opened, with its author's comments */
    TextBuffer as_opened, as_kept; /* as level_write gives it: then, and when it was last kept */
    int kept_commits;
} Desk;

/* Fails if the level's text cannot be read. It may be unfinished. */
bool desk_open(Desk *desk, OpenPack *pack, int index, Problem *problem);

/* Hands the pack each finished edit. Returns false, once, if the pack cannot take it. */
bool desk_keep(Desk *desk, Problem *problem);

void desk_close(Desk *desk);

#endif
