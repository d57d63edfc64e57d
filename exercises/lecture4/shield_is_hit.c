/* Lecture 4: test a shield's three conditions.
 *
 * Return whether the missile is on a solid cell of the shield: within its width, within its
 * height, and on a cell that is not a space. Cells are shield->cells[row][column], counted from
 * shield->position.
 *
 * The missile may be anywhere. Cells beyond the width and height may hold anything.
 *
 * Check it with: scripts/exercise shield_is_hit */
#include "exercises.h"

bool shield_is_hit(const Shield *shield, Point missile)
{
    /* Your code goes here. */
    return false;
}
