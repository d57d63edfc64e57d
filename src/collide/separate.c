#include "collide/separate.h"

#include <float.h>

#include "core/array.h"
#include "core/scalar.h"

/* One way to part two boxes: push `a` along `normal` until these two edges meet. */
typedef struct {
    Vec2 normal;
    double edge_a, edge_b;
} WayOut;

static double depth_of(WayOut way)
{
    return fabs(way.edge_a - way.edge_b);
}

/* Lecture 2's four ways to miss are also the four ways out. The size of the overlap would be
 * the wrong measure: a small box deep inside a large one has further to go than its own width. */
static WayOut shortest_way_out(Box a, Box b)
{
    const WayOut ways[] = {
        {.normal = {-1.0f, 0.0f}, .edge_a = box_right(a), .edge_b = b.x},
        {.normal = {1.0f, 0.0f}, .edge_a = a.x, .edge_b = box_right(b)},
        {.normal = {0.0f, -1.0f}, .edge_a = box_bottom(a), .edge_b = b.y},
        {.normal = {0.0f, 1.0f}, .edge_a = a.y, .edge_b = box_bottom(b)},
    };
    WayOut shortest = ways[0];
    for (int i = 1; i < COUNT_OF(ways); i++) {
        if (depth_of(ways[i]) < depth_of(shortest)) {
            shortest = ways[i];
        }
    }
    return shortest;
}

/* Stands the body against `line`, on the side that `normal` points to. The line is on a whole
 * pixel, so rounding the body to a box cannot bring the overlap back. */
static void place_against(Body *body, double line, Vec2 normal)
{
    if (normal.x != 0.0f) {
        body->center.x = (float)(line + (double)normal.x * body->width / 2.0);
    } else {
        body->center.y = (float)(line + (double)normal.y * body->height / 2.0);
    }
}

/* Lecture 1: things happen at the centre of the overlap. */
static Contact contact_between(Box a, Box b, Vec2 normal)
{
    const Box overlap = box_intersection(a, b);
    return (Contact){
        .hit = true, .point = box_center(overlap), .normal = normal, .overlap = overlap};
}

/* Rounds as a sum of floats does, which replays rely on, but never overflows. */
static double rounded(double value)
{
    return fabs(value) <= (double)FLT_MAX ? (double)(float)value : value;
}

/* The heavier the other body is, the larger a body's share of the push and the bounce. */
static double share_of(float mass, float other_mass)
{
    if (mass == other_mass) {
        return 0.5;
    }
    if (isinf(other_mass)) {
        return 1.0;
    }
    return rounded((double)other_mass / rounded((double)mass + (double)other_mass));
}

static float sped_up(float speed, double change)
{
    return clamp_float((float)((double)speed + change), -FLT_MAX, FLT_MAX);
}

static void kick(Body *body, Vec2 normal, double change)
{
    body->velocity.x = sped_up(body->velocity.x, (double)normal.x * change);
    body->velocity.y = sped_up(body->velocity.y, (double)normal.y * change);
}

/* Bouncing bodies that are already parting would turn them back, and they would stick. */
static bool should_bounce(double closing_speed)
{
    return closing_speed > 0.0 && closing_speed <= DBL_MAX;
}

Contact separate_bodies(Body *a, float mass_a, Body *b, float mass_b)
{
    const Box box_a = body_box(*a);
    const Box box_b = body_box(*b);
    const bool have_masses = mass_a >= 0.0f && mass_b >= 0.0f;
    if (!have_masses || !box_overlaps(box_a, box_b)) {
        return (Contact){.hit = false};
    }
    const WayOut way = shortest_way_out(box_a, box_b);
    const double share_a = share_of(mass_a, mass_b);
    const double share_b = share_of(mass_b, mass_a);
    const double line = floor(way.edge_a + (way.edge_b - way.edge_a) * share_a + 0.5);
    place_against(a, line, way.normal);
    place_against(b, line, vec2_scale(way.normal, -1.0f));

    const double closing_speed =
        rounded(vec2_wide_dot(b->velocity, way.normal) - vec2_wide_dot(a->velocity, way.normal));
    if (should_bounce(closing_speed)) {
        /* Once to stop them closing, and once more to part them just as fast. */
        const double change = 2.0 * closing_speed;
        kick(a, way.normal, rounded(change * share_a));
        kick(b, way.normal, -rounded(change * share_b));
    }
    return contact_between(box_a, box_b, way.normal);
}

Contact separate_from_box(Body *body, Box solid)
{
    const Box box = body_box(*body);
    if (!box_overlaps(box, solid)) {
        return (Contact){.hit = false};
    }
    const WayOut way = shortest_way_out(box, solid);
    place_against(body, way.edge_b, way.normal);

    if (should_bounce(-vec2_wide_dot(body->velocity, way.normal))) {
        body->velocity = vec2_reflect(body->velocity, way.normal);
    }
    return contact_between(box, solid, way.normal);
}
