/* One answer to lecture1/bounce_off_walls.c. */
#include "exercises.h"

Bear bounce_off_walls(Bear bear, int window_width)
{
    const int furthest = window_width - bear.width;
    if (bear.x < 0) {
        bear.x = -bear.x;
        bear.velocity = -bear.velocity;
    } else if (bear.x > furthest) {
        bear.x = furthest - (bear.x - furthest);
        bear.velocity = -bear.velocity;
    }
    return bear;
}
