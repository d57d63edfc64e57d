/* Lecture 1: bounce a bear, keeping the overshoot.
 *
 * A bear has just moved, and its left edge is at bear.x. If it has gone past the left wall (0)
 * or the right wall (window_width), turn it round. It comes back by as much as it went past. A
 * bear that only touches a wall is left alone. Return the bear.
 *
 * The bear was between the walls before it moved, and never goes so fast that it bounces twice.
 *
 * The lecture's code fails here. It puts the bear against the wall, and so loses the overshoot.
 *
 * Check it with: scripts/exercise bounce_off_walls */
#include "exercises.h"

Bear bounce_off_walls(Bear bear, int window_width)
{
    /* Your code goes here. */
    return (Bear){0};
}
