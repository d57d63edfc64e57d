/* Lecture 3: test bounding circles.
 *
 * Return whether two circles touch or overlap. They do when their centres are no further apart
 * than the two radii together. Can you do it without a square root?
 *
 * Both radii are more than zero. Neither they nor the centres need be whole numbers.
 *
 * Check it with: scripts/exercise circles_touch */
#include "exercises.h"

bool circles_touch(Circle a, Circle b)
{
    /* Your code goes here. */
    return false;
}
