#include "collide/slide.h"

/* When two boxes overlap on one axis. The move starts at 0 and ends at 1. */
typedef struct {
    double enter, leave;
} Span;

/* They overlap once the box has gone further than `low`, and until it has gone `high`. */
static Span overlap_span(double low, double high, int move)
{
    if (move == 0) {
        const bool always = low < 0 && high > 0;
        return always ? (Span){-HUGE_VAL, HUGE_VAL} : (Span){HUGE_VAL, -HUGE_VAL};
    }
    return move > 0 ? (Span){low / move, high / move} : (Span){high / move, low / move};
}

/* Boxes meet when the later of the two axes begins to overlap, unless the other has ended. */
static Contact first_contact(Box box, Point move, Box solid)
{
    if (box_is_empty(box) || box_is_empty(solid)) {
        return (Contact){0};
    }
    const Span x =
        overlap_span((double)solid.x - box_right(box), (double)box_right(solid) - box.x, move.x);
    const Span y =
        overlap_span((double)solid.y - box_bottom(box), (double)box_bottom(solid) - box.y, move.y);
    const double time = fmax(x.enter, y.enter);
    if (time < 0 || time >= 1 || time >= fmin(x.leave, y.leave)) {
        return (Contact){0};
    }
    const Vec2 center = vec2_add(box_center(box), vec2_scale(point_to_vec2(move), (float)time));
    const Vec2 point = box_nearest(solid, center);
    const Vec2 normal = x.enter > y.enter ? (Vec2){move.x > 0 ? -1.0f : 1.0f, 0.0f}
                                          : (Vec2){0.0f, move.y > 0 ? -1.0f : 1.0f};
    return (Contact){.hit = true, .point = point, .normal = normal};
}

/* Lecture 2 suggests stopping at a wall. Stopping only one axis is what makes the box slide. */
Contact slide_box(Box *box, Point move, Box solid)
{
    const Contact hit = first_contact(*box, move, solid);
    box->x += move.x;
    box->y += move.y;
    if (hit.normal.x < 0) {
        box->x = solid.x - box->w;
    } else if (hit.normal.x > 0) {
        box->x = box_right(solid);
    } else if (hit.normal.y < 0) {
        box->y = solid.y - box->h;
    } else if (hit.normal.y > 0) {
        box->y = box_bottom(solid);
    }
    return hit;
}
