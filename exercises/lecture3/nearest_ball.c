/* Lecture 3: pick the nearest ball, not the first.
 *
 * Return the index of the ball whose centre is nearest to `shot`, or -1 if there are no balls.
 * Of two that are equally near, choose the earlier.
 *
 * A ball may be as far as 10000 pixels away.
 *
 * The lecture's code fails here. It stops at the first ball in the array that the shot touches.
 *
 * Check it with: scripts/exercise nearest_ball */
#include "exercises.h"

int nearest_ball(Vec2 shot, const Vec2 *balls, int count)
{
    /* Your code goes here. */
    return 0;
}
