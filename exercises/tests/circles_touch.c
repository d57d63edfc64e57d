#include "check.h"

int main(void)
{
    CHECK(bool, "well overlapped", circles_touch((Circle){{0, 0}, 20}, (Circle){{30, 0}, 20}), true,
          "Compare the distance squared with the sum of the radii, squared.");
    CHECK(bool, "just touching", circles_touch((Circle){{1, 1}, 2}, (Circle){{4, 5}, 3}), true,
          "Circles that only touch do hit: use <=.");
    CHECK(bool, "only their boxes meet",
          circles_touch((Circle){{0, 0}, 10}, (Circle){{15, 15}, 10}), false,
          "Use Pythagoras, rather than one axis at a time.");
    CHECK(bool, "a big one and a small one",
          circles_touch((Circle){{0, 0}, 9}, (Circle){{0, 11}, 1}), false,
          "Each circle has its own radius.");
    return 0;
}
