/* The numbers that decide how Bumper Bears plays, in pixels and ticks; each kind of bear has
 * more in kinds.c. Stored replays rely on them all: to try another, make it a key of the level. */
#ifndef GAMES_BEARS_TUNING_H
#define GAMES_BEARS_TUNING_H

#include "core/tick_clock.h"

enum {
    /* What a level gets unless it says otherwise. */
    USUAL_POTS = 3,
    HONEY_TICKS = 120,
    LURE_RANGE = 330,
    CHAIN_FOR_A_POT = 15,

    FUSE_TICKS = 60,
    BLAST_GROW_TICKS = 12,
    BLAST_HOLD_TICKS = 24,
    BLAST_SHRINK_TICKS = 12,
    BLAST_TICKS = BLAST_GROW_TICKS + BLAST_HOLD_TICKS + BLAST_SHRINK_TICKS,
    SQUASH_TICKS = 12,
    POINTS_PER_LINK = 10, /* the nth bear of a chain scores n times this */
    CUB_PENALTY = 200,

    /* A bear that survives a blast, or is born in one, is safe until that blast is over. */
    SAFE_TICKS = BLAST_TICKS,
    ROCKET_FLIGHT_TICKS = 72,
    ROCKET_PUFF_EVERY_TICKS = 8,
    POT_RADIUS = 16,
    GRUMP_BITE_DELAY_TICKS = 20, /* so that a pot set down on a Grump can still light it */

    /* A bear that hits the furniture this often without getting this far is wedged. */
    WEDGED_HITS = 60,
    POCKET_RADIUS = 8,
    HELD_UP_TICKS = 45, /* that a bear puts up with a belt or a fan that takes it nowhere */

    SHORTEST_HOP = 300,      /* from any paw, for a fuse that has the choice */
    AIMING_RUN_UP_TICKS = 2, /* all that a steered paw keeps while it has a bear in reach */

    FINISH_HOLD_TICKS = 50, /* of Second action, where a tap of it chooses a pot */
    COUNTDOWN_SECONDS = 10,
};

#define LURE_PULL 0.11f     /* added to a bear's velocity each tick */
#define HUNGRY_HASTE 1.25f  /* a lured bear's top speed, as a share of its own pace */
#define PACE_RECOVERY 0.03f /* how quickly a bumped bear gets back to its own pace */
#define BLOWN_HASTE 1.8f    /* the top speed of a bear in a draught, as a share of its own pace */
#define WAKING_PACE 1.6f
#define FLUNG_SPEED 4.5f    /* of a Knight that loses its helmet, and of a Nesting bear's two */
#define BUMPER_KICK 1.7f    /* a bear's speed off a bumper, as a share of its own pace */
#define DANGER_MARGIN 36.0f /* a Cub this near a blast may well walk into it */
#define GRUMP_CHARGE_SPEED 4.2f
#define SLOWEST_PACE 1.4f
#define FASTEST_PACE 2.8f
#define ENTRY_DRIFT 2.0f /* up or down, as a bear comes in */
#define ROCKET_SPEED 7.0f
#define ROCKET_PUFF_SIZE 0.62f /* the radius of each, as a share of the level's bear size */

#endif
