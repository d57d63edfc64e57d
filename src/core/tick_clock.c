#include "core/tick_clock.h"

enum {
    MILLION = 1000000
};

int tick_clock_advance(TickClock *clock, int64_t elapsed_us)
{
    clock->tick_millionths += elapsed_us * TICKS_PER_SECOND;
    const int64_t due = clock->tick_millionths / MILLION;
    clock->tick_millionths %= MILLION;
    return due < MAX_CATCH_UP_TICKS ? (int)due : MAX_CATCH_UP_TICKS;
}

float tick_clock_blend(TickClock clock)
{
    return (float)clock.tick_millionths / (float)MILLION;
}
