#include "collide/walk.h"

#include "core/scalar.h"

/* Everything beyond an edge counts as the one pixel just outside it, so the walk spends no
 * steps far from the mask. */
static Point pixel_at(const Mask *mask, Vec2 position)
{
    return (Point){
        .x = (int)fmin(fmax(floor((double)position.x), -1.0), mask->width),
        .y = (int)fmin(fmax(floor((double)position.y), -1.0), mask->height),
    };
}

/* Whether the path leaves `pixel` by its left or right edge. That depends on which side of
 * the corner ahead it passes, which a cross product tells without dividing. */
static bool leaves_sideways(Point pixel, Vec2 from, Vec2 to)
{
    const double dx = (double)to.x - (double)from.x;
    const double dy = (double)to.y - (double)from.y;
    const double corner_x = dx > 0.0 ? pixel.x + 1 : pixel.x;
    const double corner_y = dy > 0.0 ? pixel.y + 1 : pixel.y;
    /* The cross product of (corner - from) and (dx, dy), multiplied out. */
    const double path = (double)from.x * (double)to.y - (double)from.y * (double)to.x;
    const double side = corner_x * dy - corner_y * dx - path;
    if (side == 0.0) {
        return dx > 0.0; /* dead on the corner, which the right-hand column owns */
    }
    return (dx > 0.0) == (dy > 0.0) ? side < 0.0 : side > 0.0;
}

static Point next_pixel(Point pixel, Point last, Vec2 from, Vec2 to)
{
    if (pixel.y == last.y || (pixel.x != last.x && leaves_sideways(pixel, from, to))) {
        pixel.x += pixel.x < last.x ? 1 : -1;
    } else {
        pixel.y += pixel.y < last.y ? 1 : -1;
    }
    return pixel;
}

/* When the path reaches a column, or a row. */
static float time_to_reach(int line, double from, double to)
{
    const double nearest = fmin(fmax(from, line), line + 1.0);
    return nearest == from ? 0.0f : (float)((nearest - from) / (to - from));
}

static WalkHit hit_at(Point pixel, Vec2 from, Vec2 to)
{
    const float across = time_to_reach(pixel.x, (double)from.x, (double)to.x);
    const float down = time_to_reach(pixel.y, (double)from.y, (double)to.y);
    return (WalkHit){.found = true, .pixel = pixel, .time = max_float(across, down)};
}

/* Lecture 4 tests only where the missile lands. This tests everywhere it has been. */
WalkHit walk_mask(const Mask *mask, Vec2 from, Vec2 to)
{
    if (min_int(mask->width, mask->height) <= 0 || !vec2_is_finite(from) || !vec2_is_finite(to)) {
        return (WalkHit){0};
    }
    const Point last = pixel_at(mask, to);
    Point pixel = pixel_at(mask, from);
    while (!mask_is_solid(mask, pixel)) {
        if (pixel.x == last.x && pixel.y == last.y) {
            return (WalkHit){0};
        }
        pixel = next_pixel(pixel, last, from, to);
    }
    return hit_at(pixel, from, to);
}
