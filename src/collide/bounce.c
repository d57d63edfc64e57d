#include "collide/bounce.h"

/* One axis of a body after its bounce. The two axes never affect each other. */
typedef struct {
    float center;
    float velocity;
    float inward;  /* 1 off the low wall, -1 off the high wall, 0 if it met neither */
    float contact; /* the wall that it met, or else its centre */
} AxisBounce;

/* Lecture 1 puts the bear on the wall, which throws away the rest of that tick's movement.
 * Here the overshoot is travelled back into the room. A very fast body may cross the room
 * several times, and every trip there and back leaves it where it began. */
static AxisBounce bounce_on_axis(float center, float velocity, int size, int low_wall,
                                 int high_wall)
{
    const double middle = ((double)low_wall + high_wall) / 2.0;
    const double slack = (double)high_wall - low_wall - size;
    const double travel = slack > 0.0 ? slack : 0.0;
    const double overshoot = fabs((double)center - middle) - travel / 2.0;
    if (overshoot <= 0.0) {
        return (AxisBounce){.center = center, .velocity = velocity, .contact = center};
    }

    const bool met_low_wall = (double)center < middle;
    const float inward = met_low_wall ? 1.0f : -1.0f;
    const double last_trip = travel > 0.0 ? fmod(overshoot, 2.0 * travel) : 0.0;
    const bool coming_back = last_trip > travel;
    const double from_wall = coming_back ? 2.0 * travel - last_trip : last_trip;

    /* The lecture negates the velocity. That would turn a body which was shoved into the wall
     * while leaving it back towards the wall, so the direction is chosen outright. */
    const float heading = coming_back ? -inward : inward;
    return (AxisBounce){
        .center = (float)(middle + (double)inward * (from_wall - travel / 2.0)),
        .velocity = heading * fabsf(velocity),
        .inward = inward,
        .contact = (float)(met_low_wall ? low_wall : high_wall),
    };
}

Contact bounce_off_walls(Body *body, Box room)
{
    const AxisBounce x =
        bounce_on_axis(body->center.x, body->velocity.x, body->width, room.x, box_right(room));
    const AxisBounce y =
        bounce_on_axis(body->center.y, body->velocity.y, body->height, room.y, box_bottom(room));
    const Vec2 inward = {x.inward, y.inward};
    if (vec2_is_zero(inward)) {
        return (Contact){.hit = false};
    }
    body->center = (Vec2){x.center, y.center};
    body->velocity = (Vec2){x.velocity, y.velocity};
    return (Contact){
        .hit = true, .point = {x.contact, y.contact}, .normal = vec2_normalize(inward)};
}
