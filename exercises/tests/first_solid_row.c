#include "check.h"

int main(void)
{
    CHECK(int, "falling past a thin shield", first_solid_row("  #  ", 0, 4), 2,
          "Look at every row on the way, not only the last.");
    CHECK(int, "rising into a thick shield", first_solid_row(" ### ", 4, 0), 3,
          "Going up, count down: the lowest solid row is met first.");
    CHECK(int, "a hit on the last row", first_solid_row("   #", 0, 3), 3,
          "The row where it stops counts too.");
    CHECK(int, "standing on a solid row", first_solid_row(" # ", 1, 1), 1,
          "The row where it starts counts too.");
    CHECK(int, "stopping short", first_solid_row("#   #", 1, 3), -1,
          "Look only from `from` to `to`, and return -1 if all are blank.");
    return 0;
}
