/* Lecture 5: chase without jitter or a fast diagonal.
 *
 * Move the chaser `speed` pixels straight towards the target, and return where it ends up. If
 * the target is no further than that, stop on it. sqrtf takes a square root.
 *
 * Check it with: scripts/exercise chase_step */
#include "exercises.h"

Vec2 chase_step(Vec2 chaser, Vec2 target, float speed)
{
    /* Your code goes here. */
    return (Vec2){0};
}
