#include "check.h"

int main(void)
{
    CHECK(bear, "a bear in the middle", bounce_off_walls((Bear){300, 64, 5}, 800),
          ((Bear){300, 64, 5}), "Return the bear unchanged unless it is past a wall.");
    CHECK(bear, "3 pixels past the left wall", bounce_off_walls((Bear){-3, 64, -5}, 800),
          ((Bear){3, 64, 5}),
          "3 past the wall becomes 3 inside it, and the velocity changes sign.");
    CHECK(bear, "4 pixels past the right wall", bounce_off_walls((Bear){740, 64, 5}, 800),
          ((Bear){732, 64, -5}),
          "The right edge is x + width, so the largest x that fits here is 736.");
    CHECK(bear, "touching the left wall", bounce_off_walls((Bear){0, 64, -5}, 800),
          ((Bear){0, 64, -5}), "Touching is not past: use < rather than <=.");
    CHECK(bear, "touching the right wall", bounce_off_walls((Bear){90, 10, 2}, 100),
          ((Bear){90, 10, 2}), "Touching is not past: use > rather than >=.");
    return 0;
}
