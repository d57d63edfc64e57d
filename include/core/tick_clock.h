/* Turns real time into whole ticks.
 *
 * Frames arrive at any rate; the rules always run at 60 ticks a second. Each frame, hand
 * the clock the time that passed and run the ticks it returns. What is left over says how
 * far between two ticks to draw. */
#ifndef CORE_TICK_CLOCK_H
#define CORE_TICK_CLOCK_H

#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60,
    TICK_US = 16667, /* to the nearest microsecond, for animations */
    MAX_CATCH_UP_TICKS = 4,
};

typedef struct {
    int64_t tick_millionths; /* time not yet run; whole numbers, so it never drifts */
} TickClock;

/* How many ticks to run now. The rest of a long stall is dropped. */
int tick_clock_advance(TickClock *clock, int64_t elapsed_us);

/* From 0, on the last tick, up to 1, on the next. */
float tick_clock_blend(TickClock clock);

#endif
