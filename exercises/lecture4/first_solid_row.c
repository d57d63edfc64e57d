/* Lecture 4: walk a fast missile through every cell.
 *
 * `column` is one column of a shield, from the top down, in which a space is blank. A missile
 * flies from row `from` to row `to`, up or down, and both are in the column. Return the first
 * solid row that it meets, counting both ends, or -1 if there is none.
 *
 * Any character but a space is solid.
 *
 * The lecture's code fails here. It looks only at the cell where the missile ends up.
 *
 * Check it with: scripts/exercise first_solid_row */
#include "exercises.h"

int first_solid_row(const char *column, int from, int to)
{
    /* Your code goes here. */
    return 0;
}
