/* Follows a playthrough, and says which feats have been done in it.
 *
 * A game that is resumed comes with its inputs but not its past events. So a second copy plays
 * those inputs again, a little on each tick, until it has caught up. */
#ifndef SIM_FEATS_H
#define SIM_FEATS_H

#include "sim/playthrough.h"

typedef struct {
    FeatTally tallies[MAX_TROPHIES_PER_GAME];
    bool is_done[MAX_TROPHIES_PER_GAME];
} FeatSheet;

/* Starts as {0}. Each sheet has a place for each trophy of a table. */
typedef struct {
    FeatSheet own, shared; /* the game's trophies, and those that any game may earn */
    int tick;              /* the last that has been tallied */
    Playthrough rerun;     /* open only while catching up */
} Feats;

/* Tallies one tick, which ended with this status. */
void feat_sheet_mark(FeatSheet *sheet, Trophies trophies, const Setup *setup, const Events *events,
                     Status status);

/* Call after each tick of a run that has never gone back. */
void feats_follow(Feats *feats, const Playthrough *run, Trophies shared);

/* Leaves it ready for another game. */
void feats_clear(Feats *feats);

#endif
