/* What the skilled bot fears: the pepper, a raider's strikes and bad drops. */
#ifndef GAMES_BREAD_BOT_DANGER_H
#define GAMES_BREAD_BOT_DANGER_H

#include "games/bread/state.h"

/* In pixels that it would go out of its way instead. */
enum {
    COST_OF_BAD_DROP = 110,
    COST_OF_MARKED_LANE = 130,
    COST_OF_MISS = 600,
    COST_OF_LIFE = 1000,
};

/* In pixels a tick: a quick hand, but slower than the bat can go. */
#define BOT_HAND_SPEED 20.0f

/* The cost of going straight to `goal` and waiting there. 0 if that is safe. */
float bot_danger(const Bread *game, const Bat *bat, Vec2 goal);

#endif
