/* Lecture 1: run an animation without losing time.
 *
 * Add `passed_ms` to the timer. For every whole `frame_ms` in it, move on one frame and take
 * that much off. What is left stays for next time. Return the timer.
 *
 * Check it with: scripts/exercise advance_timer */
#include "exercises.h"

Timer advance_timer(Timer timer, int passed_ms, int frame_ms)
{
    /* Your code goes here. */
    return (Timer){0};
}
