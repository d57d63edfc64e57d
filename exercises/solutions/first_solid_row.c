/* One answer to lecture4/first_solid_row.c. */
#include "exercises.h"

int first_solid_row(const char *column, int from, int to)
{
    const int step = to < from ? -1 : 1;
    for (int row = from; row != to + step; row += step) {
        if (column[row] != ' ') {
            return row;
        }
    }
    return -1;
}
