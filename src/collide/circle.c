#include "collide/circle.h"

/* Pythagoras, comparing squares so that no root is taken. A float would round the squares of
 * distances past 4096 pixels, and call a near miss a touch; a double does not. */
static bool is_within(double across, double down, double reach)
{
    return across * across + down * down <= reach * reach;
}

/* How far `value` lies outside the range from `low` to `high`. */
static double distance_outside(double value, double low, double high)
{
    if (value < low) {
        return low - value;
    }
    return value > high ? value - high : 0.0;
}

/* Lecture 3: a hit when the centres are no further apart than the two radii together. */
bool circle_overlaps(Circle a, Circle b)
{
    const double across = (double)a.center.x - (double)b.center.x;
    const double down = (double)a.center.y - (double)b.center.y;
    return is_within(across, down, (double)a.radius + (double)b.radius);
}

bool circle_contains(Circle circle, Vec2 position)
{
    return circle_overlaps(circle, (Circle){.center = position, .radius = 0.0f});
}

/* Beyond the lectures: a hit when the nearest point of the box is in the circle. */
bool circle_overlaps_box(Circle circle, Box box)
{
    if (box_is_empty(box)) {
        return false;
    }
    const double across = distance_outside((double)circle.center.x, box.x, box_right(box));
    const double down = distance_outside((double)circle.center.y, box.y, box_bottom(box));
    return is_within(across, down, (double)circle.radius);
}

Box circle_bounds(Circle circle)
{
    const double x = (double)circle.center.x;
    const double y = (double)circle.center.y;
    /* One pixel more, because touching is a hit for a circle but a miss for a box. */
    const double reach = (double)circle.radius + 1.0;
    return box_from_edges(floor(x - reach), floor(y - reach), ceil(x + reach), ceil(y + reach));
}
