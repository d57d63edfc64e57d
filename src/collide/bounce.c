#include "collide/bounce.h"

#include <float.h>

/* A body along one axis. The two axes never affect each other. */
typedef struct {
    double center, velocity;
} Axis;

/* Lecture 1 puts the bear on the wall, which throws away the rest of that tick's movement.
 * Here the overshoot is travelled back into the room. The lecture also negates the velocity,
 * which would turn back a body that was shoved into the wall while already leaving it. */
static void reflect_overshoot(Axis *axis, double low, double high)
{
    while (axis->center < low || axis->center > high) {
        if (axis->center < low) {
            const double overshoot = low - axis->center;
            axis->center = low + overshoot;
            axis->velocity = fabs(axis->velocity);
        } else {
            const double overshoot = axis->center - high;
            axis->center = high - overshoot;
            axis->velocity = -fabs(axis->velocity);
        }
    }
}

/* A very fast body may cross the room many times. Each trip there and back leaves it where it
 * began, so those are skipped. Returns what is left of its distance beyond `wall`. */
static double last_overshoot(double center, double wall, int inward, double round_trip)
{
    if (round_trip == 0.0 || fabs(center) > DBL_MAX) {
        return 0.0;
    }
    /* The centre is brought near first, or a huge one would swallow the wall when rounded. */
    const double overshoot = fmod(inward * (wall - fmod(center, round_trip)), round_trip);
    return overshoot < 0.0 ? overshoot + round_trip : overshoot;
}

/* Returns the way back in: 1 from the low wall, -1 from the high wall, 0 if it met neither. */
static int bounce_on_axis(Axis *axis, int size, int low_wall, int high_wall)
{
    /* The centre may range from `low` to `high`. In too small a room both are the middle. */
    const double middle = ((double)low_wall + high_wall) / 2.0;
    const bool fits = size <= (double)high_wall - low_wall;
    const double low = fits ? low_wall + size / 2.0 : middle;
    const double high = fits ? high_wall - size / 2.0 : middle;
    const bool is_outside = axis->center < low || axis->center > high;
    if (!is_outside) {
        return 0;
    }
    const int inward = axis->center < low ? 1 : -1;
    const double wall = inward > 0 ? low : high;
    axis->center = wall - inward * last_overshoot(axis->center, wall, inward, 2.0 * (high - low));
    axis->velocity = inward * fabs(axis->velocity);
    reflect_overshoot(axis, low, high);
    return inward;
}

static float contact_on_axis(int inward, float center, int low_wall, int high_wall)
{
    if (inward == 0) {
        return center;
    }
    return (float)(inward > 0 ? low_wall : high_wall);
}

static bool is_between(float center, int size, int low_wall, int high_wall)
{
    return (double)center >= low_wall + size / 2.0 && (double)center <= high_wall - size / 2.0;
}

Contact bounce_off_walls(Body *body, Box room)
{
    /* On most ticks a body is nowhere near a wall. */
    if (is_between(body->center.x, body->width, room.x, box_right(room)) &&
        is_between(body->center.y, body->height, room.y, box_bottom(room))) {
        return (Contact){.hit = false};
    }
    if (isunordered(body->center.x, body->center.y)) {
        return (Contact){.hit = false};
    }
    Axis x = {(double)body->center.x, (double)body->velocity.x};
    Axis y = {(double)body->center.y, (double)body->velocity.y};
    const Point inward = {bounce_on_axis(&x, body->width, room.x, box_right(room)),
                          bounce_on_axis(&y, body->height, room.y, box_bottom(room))};
    if (inward.x == 0 && inward.y == 0) {
        return (Contact){.hit = false};
    }
    body->center = (Vec2){(float)x.center, (float)y.center};
    body->velocity = (Vec2){(float)x.velocity, (float)y.velocity};
    return (Contact){
        .hit = true,
        .point = {contact_on_axis(inward.x, body->center.x, room.x, box_right(room)),
                  contact_on_axis(inward.y, body->center.y, room.y, box_bottom(room))},
        .normal = vec2_normalize(point_to_vec2(inward)),
    };
}
