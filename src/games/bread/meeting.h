/* Detection: the first thing in a cheese's way. Nothing here changes the game; bounces.h does. */
#ifndef GAMES_BREAD_MEETING_H
#define GAMES_BREAD_MEETING_H

#include "collide/sweep.h"
#include "games/bread/state.h"

typedef enum {
    MET_NOTHING,
    MET_WALL,
    MET_NAPKIN,
    MET_CELL,
    MET_BAT,
} Met;

typedef struct {
    Met met;
    int index; /* of the cell or the bat */
    Sweep sweep;
} Meeting;

/* What the cheese meets first in the `share` of the tick that is left. */
Meeting meeting_find(const Bread *game, const Cheese *cheese, float share);

#endif
