/* What the skilled bot shoots at: where each target will be, and what a cork would meet.
 *
 * It knows how formations move, as a player does who has watched them. Ticks count from now. */
#ifndef GAMES_INVADERS_BOT_AIM_H
#define GAMES_INVADERS_BOT_AIM_H

#include "games/invaders/bot_toys.h"

enum {
    TRACK_POINTS = 8,
    TRACK_STEP_TICKS = 14,
    MAX_TARGETS = TOY_COUNT + 2, /* the flyer, and a giant's weak spot */
    NO_TARGET = -1,
    BEHIND_BRICKS = -2,
};

typedef struct {
    int id; /* the same from one glance to the next */
    Vec2 track[TRACK_POINTS];
    Vec2 reach; /* from its middle to where a cork meets it */
    Prospect prospect;
} Target;

typedef struct {
    const Shield *shields;
    Target items[MAX_TARGETS];
    int count;
} Targets;

/* Where and when a cork that goes straight up draws level with a target. */
typedef struct {
    Vec2 place;
    int ticks;
} Meeting;

typedef struct {
    int target; /* its index, or NO_TARGET or BEHIND_BRICKS */
    int ticks;  /* until the cork is spent */
} Landing;

void targets_find(Targets *targets, const Invaders *game, const Wave *wave);

/* For a cork whose tip is at `y` in so many ticks. */
Meeting target_meeting(const Target *target, float y, int ticks);
Landing targets_landing(const Targets *targets, Vec2 tip, int ticks);

/* Whether a cork that reached it then would do any good. */
bool target_is_open(const Target *target, int ticks);

#endif
