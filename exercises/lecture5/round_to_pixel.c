/* Lecture 5: round correctly below zero.
 *
 * Return the whole number nearest to `position`. Halves go away from zero. The lecture adds 0.5
 * and casts, which is wrong below zero. Mend it without roundf, round, lroundf or lround.
 *
 * `position` has three decimal places at most.
 *
 * Check it with: scripts/exercise round_to_pixel */
#include "exercises.h"

int round_to_pixel(float position)
{
    /* Your code goes here. */
    return 0;
}
