/* Lecture 2: test the four ways to miss.
 *
 * Return whether two boxes overlap. There are four ways to miss: wholly left, wholly right,
 * wholly above and wholly below. Boxes that only touch miss. Neither box is empty.
 *
 * The lecture's written-out test fails here. It compares with < and >, so touching is a hit.
 *
 * Check it with: scripts/exercise boxes_overlap */
#include "exercises.h"

bool boxes_overlap(Box a, Box b)
{
    /* Your code goes here. */
    return false;
}
