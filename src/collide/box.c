#include "collide/box.h"

#include <limits.h>
#include <stdint.h>

#include "core/scalar.h"

/* A double holds any int, and any sum of two, exactly. Sums that might overflow are done in
 * doubles and come back through here. */
static int fit_to_int(double whole)
{
    if (whole <= INT_MIN) {
        return INT_MIN;
    }
    return whole < INT_MAX ? (int)whole : INT_MAX;
}

bool box_is_empty(Box box)
{
    return box.w <= 0 || box.h <= 0;
}

int box_right(Box box)
{
    return box.x + box.w;
}

int box_bottom(Box box)
{
    return box.y + box.h;
}

Vec2 box_center(Box box)
{
    return (Vec2){(float)(box.x + box.w / 2.0), (float)(box.y + box.h / 2.0)};
}

Box box_from_edges(double left, double top, double right, double bottom)
{
    if (isunordered(left, right) || isunordered(top, bottom)) {
        return (Box){0};
    }
    const int x = fit_to_int(left);
    const int y = fit_to_int(top);
    return (Box){
        .x = x,
        .y = y,
        .w = fit_to_int((double)fit_to_int(right) - x),
        .h = fit_to_int((double)fit_to_int(bottom) - y),
    };
}

/* Lecture 2 casts the position to int, which drags every box towards the origin.
 * Rounding treats all directions alike. */
Box box_around(Vec2 center, int width, int height)
{
    const double x = (double)center.x - width / 2.0 + 0.5;
    const double y = (double)center.y - height / 2.0 + 0.5;
    /* Nearly every box is too small and near to need cutting short, which takes time. */
    if (fabs(x) + fabs(y) + fabs((double)width) + fabs((double)height) < INT_MAX) {
        return (Box){floor_to_int(x), floor_to_int(y), width, height};
    }
    return box_from_edges(floor(x), floor(y), floor(x) + width, floor(y) + height);
}

/* Both sides get the same, so that a huge margin still leaves the box in the middle. */
static double margin_that_fits(int margin, int size)
{
    const int64_t most = ((int64_t)INT_MAX - size) / 2;
    return (double)(margin < most ? margin : most);
}

Box box_grown(Box box, int margin)
{
    const double across = margin_that_fits(margin, box.w);
    const double down = margin_that_fits(margin, box.h);
    return box_from_edges(box.x - across, box.y - down, box_right(box) + across,
                          box_bottom(box) + down);
}

/* Lecture 2: there are only four ways to miss. Anything else is a hit.
 * The lecture writes < and >, so boxes that only touch hit. Here they miss. */
bool box_overlaps(Box a, Box b)
{
    if (box_is_empty(a) || box_is_empty(b)) {
        return false;
    }
    const bool left_of = box_right(a) <= b.x;
    const bool right_of = a.x >= box_right(b);
    const bool above = box_bottom(a) <= b.y;
    const bool below = a.y >= box_bottom(b);
    return !(left_of || right_of || above || below);
}

/* Lecture 1: the explosion plays at the centre of this box. */
Box box_intersection(Box a, Box b)
{
    if (!box_overlaps(a, b)) {
        return (Box){0};
    }
    const int left = max_int(a.x, b.x);
    const int top = max_int(a.y, b.y);
    const int right = min_int(box_right(a), box_right(b));
    const int bottom = min_int(box_bottom(a), box_bottom(b));
    return (Box){.x = left, .y = top, .w = right - left, .h = bottom - top};
}

/* Lecture 4: within the width and within the height, both half-open. */
bool box_contains(Box box, Point point)
{
    const bool within_width = point.x >= box.x && point.x < box_right(box);
    const bool within_height = point.y >= box.y && point.y < box_bottom(box);
    return within_width && within_height;
}

Vec2 box_nearest(Box box, Vec2 position)
{
    return (Vec2){
        .x = clamp_float(position.x, (float)box.x, (float)box_right(box)),
        .y = clamp_float(position.y, (float)box.y, (float)box_bottom(box)),
    };
}

Vec2 point_to_vec2(Point point)
{
    return (Vec2){(float)point.x, (float)point.y};
}

/* Lecture 5 adds 0.5 and casts, which is wrong below zero. Rounding down is right everywhere. */
Point point_nearest(Vec2 position)
{
    return (Point){
        .x = fit_to_int(floor((double)position.x + 0.5)),
        .y = fit_to_int(floor((double)position.y + 0.5)),
    };
}
