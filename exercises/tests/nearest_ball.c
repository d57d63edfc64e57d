#include "check.h"

int main(void)
{
    const Vec2 balls[] = {{0, 0}, {40, 0}, {20, 35}};
    CHECK(int, "balls at (0, 0), (40, 0) and (20, 35)", nearest_ball((Vec2){20, 60}, balls, 3), 2,
          "Look at every ball, and remember the nearest so far.");
    CHECK(int, "the same balls, from the left", nearest_ball((Vec2){-5, 0}, balls, 3), 0,
          "The first ball can be the nearest.");
    CHECK(int, "the same balls, from far to the right", nearest_ball((Vec2){9000, 0}, balls, 3), 1,
          "However far away they are, one of them is nearest.");
    CHECK(int, "halfway between the first two", nearest_ball((Vec2){20, 0}, balls, 3), 0,
          "Change your choice only for a ball that is strictly nearer.");
    CHECK(int, "no balls", nearest_ball((Vec2){0, 0}, balls, 0), -1,
          "Start with -1, for none found yet.");
    return 0;
}
