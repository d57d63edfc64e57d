/* One answer to lecture5/chase_step.c. */
#include "exercises.h"

Vec2 chase_step(Vec2 chaser, Vec2 target, float speed)
{
    const float across = target.x - chaser.x;
    const float down = target.y - chaser.y;
    const float distance = sqrtf(across * across + down * down);
    if (distance <= speed) {
        return target;
    }
    const float share = speed / distance;
    return (Vec2){.x = chaser.x + across * share, .y = chaser.y + down * share};
}
