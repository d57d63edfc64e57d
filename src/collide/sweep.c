#include "collide/sweep.h"

#include <math.h>

#include "core/array.h"

/* A Vec2 in doubles. A sweep subtracts large squares, and floats would lose the difference. */
typedef struct {
    double x, y;
} Wide;

/* A circle on the move, as seen from the shape that it may hit. */
typedef struct {
    Wide start, step;
    double radius;
} Path;

/* The times between which a path is inside a range on one axis. */
typedef struct {
    double enter, leave;
} Span;

static const Sweep MISS = {.hit = false};

static Wide widen(Vec2 v)
{
    return (Wide){(double)v.x, (double)v.y};
}

static Vec2 narrow(Wide v)
{
    return (Vec2){(float)v.x, (float)v.y};
}

static Wide minus(Wide a, Wide b)
{
    return (Wide){a.x - b.x, a.y - b.y};
}

static double dot(Wide a, Wide b)
{
    return a.x * b.x + a.y * b.y;
}

static double cross(Wide a, Wide b)
{
    return a.x * b.y - a.y * b.x;
}

static Wide along(Wide start, Wide step, double time)
{
    return (Wide){start.x + step.x * time, start.y + step.y * time};
}

static Wide unit(Wide v)
{
    const double length = sqrt(dot(v, v));
    return (Wide){v.x / length, v.y / length};
}

static bool is_sweepable(Circle circle, Vec2 motion)
{
    return circle.radius >= 0.0f && isfinite(circle.radius) && vec2_is_finite(circle.center) &&
           vec2_is_finite(motion);
}

static Sweep hit_at(double time, Wide point, Wide normal)
{
    return (Sweep){
        .hit = true, .time = (float)time, .point = narrow(point), .normal = narrow(normal)};
}

/* When a point that starts `apart` from a centre first comes within `reach` of it, or infinity.
 * By Pythagoras that is the smaller root of a quadratic in time. */
static double time_to_reach(Wide apart, Wide step, double reach)
{
    const double closing = -dot(apart, step);
    const double gap = dot(apart, apart) - reach * reach;
    if (closing <= 0.0) {
        return HUGE_VAL;
    }
    if (gap <= 0.0) {
        return 0.0;
    }
    /* `aside` is how wide of the centre the path passes, times the length of the step.
     * With no `room` left, it passes out of reach. */
    const double aside = cross(apart, step);
    const double room = dot(step, step) * reach * reach - aside * aside;
    return room > 0.0 ? gap / (closing + sqrt(room)) : HUGE_VAL;
}

/* Which way that point lies from the centre, when it comes within `reach` at `time`. */
static Wide normal_on_reaching(Wide apart, Wide step, double reach, double time)
{
    if (dot(apart, apart) < 1e12 * reach * reach) {
        return unit(along(apart, step, time));
    }
    /* From a million times as far, rounding the journey would lose so small a reach. The point
     * is as far aside as the path passes, and the rest of the reach back along it. */
    const Wide ahead = unit(step);
    const double aside = cross(apart, step) / sqrt(dot(step, step));
    const double back = sqrt(fmax(reach * reach - aside * aside, 0.0));
    return unit((Wide){ahead.y * aside - ahead.x * back, -ahead.x * aside - ahead.y * back});
}

/* Two circles touch when their centres are the two radii apart. */
Sweep sweep_circle_circle(Circle moving, Vec2 motion, Circle still)
{
    if (!is_sweepable(moving, motion) || !is_sweepable(still, (Vec2){0})) {
        return MISS;
    }
    const Wide center = widen(still.center);
    const Wide apart = minus(widen(moving.center), center);
    const Wide step = widen(motion);
    const double radius = (double)still.radius;
    const double reach = radius + (double)moving.radius;
    const double time = time_to_reach(apart, step, reach);
    if (time > 1.0) {
        return MISS;
    }
    const Wide normal = normal_on_reaching(apart, step, reach, time);
    const Wide point = along(center, normal, radius);
    return hit_at(time, point, normal);
}

static Wide nearest_in_box(Box box, Wide position)
{
    return (Wide){fmin(fmax(position.x, box.x), box_right(box)),
                  fmin(fmax(position.y, box.y), box_bottom(box))};
}

/* A centre inside the box: the way out is through the nearest side. */
static Sweep sweep_from_inside(Path path, Box box)
{
    const Wide normals[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    const double depths[] = {path.start.y - box.y, box_bottom(box) - path.start.y,
                             path.start.x - box.x, box_right(box) - path.start.x};
    /* Of sides equally near, take the one being left fastest: that is how the depth changes. */
    int best = 0;
    for (int side = 1; side < COUNT_OF(normals); side++) {
        const bool faster = dot(normals[side], path.step) > dot(normals[best], path.step);
        if (depths[side] < depths[best] || (depths[side] == depths[best] && faster)) {
            best = side;
        }
    }
    if (dot(normals[best], path.step) >= 0.0) {
        return MISS;
    }
    return hit_at(0.0, along(path.start, normals[best], depths[best]), normals[best]);
}

/* Against one point of the box's outline. */
static Sweep sweep_to_point(Path path, Wide point)
{
    const Wide apart = minus(path.start, point);
    const double time = time_to_reach(apart, path.step, path.radius);
    if (time > 1.0) {
        return MISS;
    }
    return hit_at(time, point, normal_on_reaching(apart, path.step, path.radius, time));
}

static Span span_between(double start, double step, double low, double high)
{
    if (step == 0.0) {
        const bool always = start > low && start < high;
        return (Span){.enter = always ? -HUGE_VAL : HUGE_VAL, .leave = HUGE_VAL};
    }
    const double at_low = (low - start) / step;
    const double at_high = (high - start) / step;
    return (Span){.enter = fmin(at_low, at_high), .leave = fmax(at_low, at_high)};
}

/* From a billion pixels off, rounding the journey could miss the grown box altogether. But an
 * axis that is just entering must be on its side. */
static Wide center_on_entering(Path path, Box box, Span x, Span y, double time)
{
    Wide center = along(path.start, path.step, time);
    if (time == x.enter && fabs(path.start.x) > 1e9) {
        center.x = path.step.x > 0.0 ? box.x - path.radius : box_right(box) + path.radius;
    }
    if (time == y.enter && fabs(path.start.y) > 1e9) {
        center.y = path.step.y > 0.0 ? box.y - path.radius : box_bottom(box) + path.radius;
    }
    return center;
}

/* The centre must enter the box grown by the radius. Beside a side, that is the hit. At a
 * corner the grown box is really round, so the corner itself decides. */
static Sweep sweep_from_outside(Path path, Box box)
{
    const double radius = path.radius;
    const Span x = span_between(path.start.x, path.step.x, box.x - radius, box_right(box) + radius);
    const Span y =
        span_between(path.start.y, path.step.y, box.y - radius, box_bottom(box) + radius);
    const double time = fmax(0.0, fmax(x.enter, y.enter));
    /* From very far off, entering and leaving on one axis round to the same time, so each axis
     * is compared only with the other. */
    if (time > 1.0 || fmax(0.0, x.enter) >= y.leave || fmax(0.0, y.enter) >= x.leave) {
        return MISS;
    }
    const Wide center = center_on_entering(path, box, x, y, time);
    const Wide point = nearest_in_box(box, center);
    if (radius > 0.0 && point.x != center.x && point.y != center.y) {
        return sweep_to_point(path, point);
    }
    if (x.enter > y.enter) {
        return hit_at(time, point, (Wide){-copysign(1.0, path.step.x), 0.0});
    }
    return hit_at(time, point, (Wide){0.0, -copysign(1.0, path.step.y)});
}

static Sweep sweep_to_still_box(Path path, Box box)
{
    const Wide nearest = nearest_in_box(box, path.start);
    const Wide apart = minus(path.start, nearest);
    if (dot(apart, apart) == 0.0) {
        return sweep_from_inside(path, box);
    }
    if (dot(apart, apart) <= path.radius * path.radius) {
        return sweep_to_point(path, nearest);
    }
    return sweep_from_outside(path, box);
}

/* Seen from the box, the box stands still and the circle makes both motions. */
Sweep sweep_circle_box(Circle moving, Vec2 motion, Box box, Vec2 box_motion)
{
    if (box_is_empty(box) || !is_sweepable(moving, motion) || !vec2_is_finite(box_motion)) {
        return MISS;
    }
    const Path path = {.start = widen(moving.center),
                       .step = minus(widen(motion), widen(box_motion)),
                       .radius = (double)moving.radius};
    Sweep sweep = sweep_to_still_box(path, box);
    sweep.point = narrow(along(widen(sweep.point), widen(box_motion), (double)sweep.time));
    return sweep;
}
