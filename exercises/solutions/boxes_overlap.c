/* One answer to lecture2/boxes_overlap.c. */
#include "exercises.h"

bool boxes_overlap(Box a, Box b)
{
    const bool left_of = a.x + a.w <= b.x;
    const bool right_of = a.x >= b.x + b.w;
    const bool above = a.y + a.h <= b.y;
    const bool below = a.y >= b.y + b.h;
    return !(left_of || right_of || above || below);
}
