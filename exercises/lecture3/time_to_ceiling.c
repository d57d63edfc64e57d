/* Lecture 3: sweep a ball to the moment of contact.
 *
 * A ball is clear of the ceiling, at y = 0, or just touching it. This tick it adds `motion_y` to
 * its y, so negative is up. Return the share of that move, from 0 to 1, after which it touches
 * the ceiling. Return -1 if it is not rising or does not get there.
 *
 * Within 0.001 is near enough.
 *
 * The lecture's way fails here. It moves the whole way and then tests, so it learns that the ball
 * hit, but not when.
 *
 * Check it with: scripts/exercise time_to_ceiling */
#include "exercises.h"

float time_to_ceiling(Circle ball, float motion_y)
{
    /* Your code goes here. */
    return 0.0f;
}
