/* One answer to lecture3/circles_touch.c. */
#include "exercises.h"

bool circles_touch(Circle a, Circle b)
{
    const float across = a.center.x - b.center.x;
    const float down = a.center.y - b.center.y;
    const float reach = a.radius + b.radius;
    return across * across + down * down <= reach * reach;
}
