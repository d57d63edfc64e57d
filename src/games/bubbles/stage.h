/* What stays the same through a game of Bubbles: its level, and who is playing. */
#ifndef GAMES_BUBBLES_STAGE_H
#define GAMES_BUBBLES_STAGE_H

#include "games/bubbles/state.h"

typedef struct {
    const BubblesLevel *level;
    bool has_rival; /* it is a match, and the second well has no player */
    char heading[32];
} BubblesStage;

/* The stage's data is one block, for `free`. */
bool bubbles_open(const Setup *setup, Stage *opened, Problem *problem);

#endif
