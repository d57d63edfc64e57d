/* Lecture 1: run an animation without losing time.
 *
 * Add `passed_ms` to the timer. For every whole `frame_ms` in it, move on one frame and take
 * that much off. What is left stays for next time. Return the timer.
 *
 * The timer starts with less than `frame_ms` in it, and no time is negative.
 *
 * The lecture's code fails here. It zeroes the timer, moves one frame at most, and waits until the
 * time is more than a frame's, so its animations run long.
 *
 * Check it with: scripts/exercise advance_timer */
#include "exercises.h"

Timer advance_timer(Timer timer, int passed_ms, int frame_ms)
{
    /* Your code goes here. */
    return (Timer){0};
}
