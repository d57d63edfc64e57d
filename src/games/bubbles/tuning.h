/* The numbers that decide how Bubbles plays, in pixels and ticks.
 * Stored replays rely on them: to vary one, make it a key of the level. */
#ifndef GAMES_BUBBLES_TUNING_H
#define GAMES_BUBBLES_TUNING_H

#include "core/tick_clock.h"

enum {
    WELL_WIDTH = 384,
    WELL_TOP = 84,
    LAUNCHER_Y = 640,
    CEILING_STEP = 42,

    TURN_SPEED_UP_TICKS = 18,
    EARLY_PRESS_TICKS = 10, /* a press this long before the launcher is ready still fires */
    RELOAD_TICKS = 8,
    POP_EVERY_TICKS = 3,
    POP_TICKS = 16,
    FALL_TICKS = 60,
    ROUND_END_TICKS = 100,

    SMALLEST_MATCH = 3,
    POP_POINTS = 10,
    MOST_DOUBLINGS = 10,
    CLEAR_POINTS = 1000,
    POINTS_PER_QUICK_SECOND = 50,

    WARNING_SHOTS = 2,
    LIVELY_BOUNCES = 6, /* after these, the walls and floor lift a shot that has met a peg */

    MOST_SENT_AT_ONCE = 6,
    HURRY_WARNING_TICKS = 3 * TICKS_PER_SECOND,
};

#define BUBBLE_RADIUS 24.0f
#define BUBBLE_HIT_SHARE 0.82f /* of a diameter, so that a shot can thread a narrow gap */
#define PEG_RADIUS 11.0f       /* over 8.1, so that a shot never stops in a peg's own cell */
#define BUBBLE_SPEED 20.0f
#define WIDEST_AIM_DEGREES 80.0f /* either side of straight up */
#define FIRST_TURN_DEGREES 0.3f  /* a tap of a key is fine, and holding it is quick */
#define TOP_TURN_DEGREES 2.2f

#endif
