#include "check.h"

int main(void)
{
    /* Solid cells lie beyond the width and height, to catch an answer that looks too far. */
    const Shield shield = {.position = {10, 20},
                           .width = 4,
                           .height = 3,
                           .cells = {"######", "######", "#  ###", "######"}};
    CHECK(bool, "the first cell of a 4 by 3 shield at (10, 20)",
          shield_is_hit(&shield, (Point){10, 20}), true,
          "Subtract the shield's position to get the column and the row.");
    CHECK(bool, "its last cell", shield_is_hit(&shield, (Point){13, 22}), true,
          "The last column is width - 1, and the last row is height - 1.");
    CHECK(bool, "a blank cell, in row 2 and column 1", shield_is_hit(&shield, (Point){11, 22}),
          false, "A space is not solid. The row comes first: cells[row][column].");
    CHECK(bool, "just right of it", shield_is_hit(&shield, (Point){14, 20}), false,
          "The column must be less than the width.");
    CHECK(bool, "just below it", shield_is_hit(&shield, (Point){10, 23}), false,
          "The row must be less than the height.");
    CHECK(bool, "just left of it", shield_is_hit(&shield, (Point){9, 21}), false,
          "Rule out a negative column before you look at a cell.");
    CHECK(bool, "just above it", shield_is_hit(&shield, (Point){10, 19}), false,
          "Rule out a negative row before you look at a cell.");
    return 0;
}
