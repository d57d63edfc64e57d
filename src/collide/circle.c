#include "collide/circle.h"

#include <limits.h>

static bool is_real(Circle circle)
{
    return circle.radius >= 0.0f && vec2_is_finite(circle.center);
}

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
    return is_within(across, down, (double)a.radius + (double)b.radius) && is_real(a) && is_real(b);
}

bool circle_contains(Circle circle, Vec2 position)
{
    return circle_overlaps(circle, (Circle){.center = position, .radius = 0.0f});
}

/* Beyond the lectures: a hit when the nearest point of the box is in the circle. */
bool circle_overlaps_box(Circle circle, Box box)
{
    if (!is_real(circle) || box_is_empty(box)) {
        return false;
    }
    const double across = distance_outside((double)circle.center.x, box.x, box_right(box));
    const double down = distance_outside((double)circle.center.y, box.y, box_bottom(box));
    return is_within(across, down, (double)circle.radius);
}

/* Of a range too long for a box, keeps the part that is nearest to the origin. */
static double low_edge(double low, double high)
{
    const double lowest_that_fits = fmin(ceil(high), INT_MAX) - INT_MAX;
    return fmax(floor(low), fmin(lowest_that_fits, INT_MIN / 2.0));
}

Box circle_bounds(Circle circle)
{
    if (!is_real(circle)) {
        return (Box){0};
    }
    const double x = (double)circle.center.x;
    const double y = (double)circle.center.y;
    /* One pixel more, because touching is a hit for a circle but a miss for a box. Rounding
     * would lose one pixel from a vast radius, so that gets more. */
    const double reach = (double)circle.radius + fmax(1.0, (double)circle.radius * 1e-14);
    return box_from_edges(low_edge(x - reach, x + reach), low_edge(y - reach, y + reach),
                          ceil(x + reach), ceil(y + reach));
}
