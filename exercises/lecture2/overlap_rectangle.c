/* Lecture 2: find the part two boxes share.
 *
 * Return the rectangle that both boxes cover. If they miss, or only touch, return a box that is
 * all zero.
 *
 * Neither box is empty, and either may be at a negative x or y.
 *
 * Check it with: scripts/exercise overlap_rectangle */
#include "exercises.h"

Box overlap_rectangle(Box a, Box b)
{
    /* Your code goes here. */
    return (Box){0};
}
