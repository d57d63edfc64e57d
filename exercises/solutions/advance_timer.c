/* One answer to lecture1/advance_timer.c. */
#include "exercises.h"

Timer advance_timer(Timer timer, int passed_ms, int frame_ms)
{
    timer.elapsed_ms += passed_ms;
    while (timer.elapsed_ms >= frame_ms) {
        timer.elapsed_ms -= frame_ms;
        timer.frame++;
    }
    return timer;
}
