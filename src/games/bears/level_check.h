/* What makes a level playable: everything that the rules rely on, asked of the value alone. */
#ifndef GAMES_BEARS_LEVEL_CHECK_H
#define GAMES_BEARS_LEVEL_CHECK_H

#include "formats/level_format.h"
#include "games/bears/level.h"

enum {
    WIDEST_FLOOR = 50000,
    FURTHEST_PIXEL = 2 * WIDEST_FLOOR,
    LONGEST_SECONDS = 3600,
    MOST_ARRIVALS = 500,
    MAX_BEAR_SPEED = 10,
    FULL_TURN_DEGREES = 360,
    LONGEST_FURNITURE = 1232,
    FASTEST_MACHINE = 6, /* in pixels a tick: too slow to take a bear through the thinnest block */
    LONGEST_MACHINE_TICKS = 3600,
};

/* The keys that name each part in a file, and so in a flaw. */
extern const char *const FURNITURE_KEYS[FURNITURE_KIND_COUNT];
const char *bears_group_place_key(const Group *group);

/* That its lists fit their arrays, so that they are safe to look through. */
bool bears_level_check_counts(const BearsLevel *level, Flaw *flaw);

/* The rest, of a level whose every key is within its own limits. */
bool bears_level_check(const BearsLevel *level, Flaw *flaw);

#endif
