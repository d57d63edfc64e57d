#include "collide/separate.h"

#include "core/array.h"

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

Contact separate_bodies(Body *a, float mass_a, Body *b, float mass_b)
{
    const Box box_a = body_box(*a);
    const Box box_b = body_box(*b);
    if (!box_overlaps(box_a, box_b)) {
        return (Contact){.hit = false};
    }
    const WayOut way = shortest_way_out(box_a, box_b);

    /* The heavier the other body is, the larger a body's share of the push and the bounce. */
    const float share_a = mass_b / (mass_a + mass_b);
    const float share_b = mass_a / (mass_a + mass_b);
    const double line = floor(way.edge_a + (way.edge_b - way.edge_a) * (double)share_a + 0.5);
    place_against(a, line, way.normal);
    place_against(b, line, vec2_scale(way.normal, -1.0f));

    /* Bouncing bodies that are already parting would turn them back, and they would stick. */
    const float closing_speed = vec2_dot(vec2_subtract(b->velocity, a->velocity), way.normal);
    if (closing_speed > 0.0f) {
        /* Once to stop them closing, and once more to part them just as fast. */
        const Vec2 change = vec2_scale(way.normal, 2.0f * closing_speed);
        a->velocity = vec2_add(a->velocity, vec2_scale(change, share_a));
        b->velocity = vec2_subtract(b->velocity, vec2_scale(change, share_b));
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

    const bool approaching = vec2_dot(body->velocity, way.normal) < 0.0f;
    if (approaching) {
        body->velocity = vec2_reflect(body->velocity, way.normal);
    }
    return contact_between(box, solid, way.normal);
}
