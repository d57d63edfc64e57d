/* A bot looks at a game's state and works the same Controls as a player.
 *
 * What it remembers lives here and not in the game, so its recorded inputs replay without it. */
#ifndef SIM_BOT_H
#define SIM_BOT_H

#include "core/rng.h"
#include "core/vec2.h"

typedef enum {
    BOT_IDLE, /* touches nothing */
    BOT_RANDOM,
    BOT_SKILLED,
    BOT_KIND_COUNT,
} BotKind;

typedef struct {
    BotKind kind;
    int seat; /* which player it is, from 0 */
    Rng rng;
    /* Its plan: go to `target`, press after `wait_ticks`, let go after `hold_ticks` more. */
    bool has_plan;
    Vec2 target;
    int wait_ticks, hold_ticks;
    int quarry;     /* which moving thing it follows while it holds */
    int tool;       /* which it uses, where there is a choice */
    Vec2 aim_error; /* how far off it will be */
    /* While it compares plans over several ticks: how many so far, and the best one's worth. */
    int plans_tried;
    float best_worth;
    int doubts; /* how many times running it has found no plan worth following */
    /* Where its hand lags behind its eye: a bit for each coming tick on which it holds the button,
     * and the move that it has chosen and not yet begun. */
    unsigned presses, next_presses;
    int next_x;
    Vec2 next_target;
    unsigned overlooked; /* a bit for each thing that it has failed to notice */
} Bot;

Bot bot_make(BotKind kind, uint32_t seed); /* in the first seat */
Bot bot_in_seat(BotKind kind, uint32_t seed, int seat);
const char *bot_name(BotKind kind);

#endif
