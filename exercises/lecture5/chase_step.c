/* Lecture 5: chase without jitter or a fast diagonal.
 *
 * Move the chaser `speed` pixels straight towards the target, and return where it ends up. If
 * the target is no further than that, stop on it. sqrtf takes a square root.
 *
 * `speed` is more than zero. Within 0.002 of a pixel is near enough.
 *
 * The lecture's code fails here. It adds or subtracts the whole speed on each axis, so it never
 * stands still, and is 41% faster diagonally.
 *
 * Check it with: scripts/exercise chase_step */
#include "exercises.h"

Vec2 chase_step(Vec2 chaser, Vec2 target, float speed)
{
    /* Your code goes here. */
    return (Vec2){0};
}
