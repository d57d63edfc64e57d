#include "check.h"

int main(void)
{
    CHECK(vec2, "straight to the right", chase_step((Vec2){10, 10}, (Vec2){90, 10}, 5),
          ((Vec2){15, 10}), "Return the new position, not the step.");
    CHECK(vec2, "up and to the left", chase_step((Vec2){30, 40}, (Vec2){0, 0}, 5), ((Vec2){27, 36}),
          "Divide the way to the target by its length, then multiply by speed.");
    CHECK(vec2, "nearly there", chase_step((Vec2){0, 0}, (Vec2){1, 2}, 3), ((Vec2){1, 2}),
          "Going past the target is what causes the jitter. Stop on it.");
    CHECK(vec2, "already there", chase_step((Vec2){7, 7}, (Vec2){7, 7}, 5), ((Vec2){7, 7}),
          "The distance is zero, so check it before you divide by it.");
    return 0;
}
