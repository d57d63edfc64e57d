/* Checks that name the case which failed, and random shapes, for the collision tests. */
#ifndef TESTS_COLLIDE_SHAPES_H
#define TESTS_COLLIDE_SHAPES_H

#include "collide/body.h"
#include "core/rng.h"
#include "support/check.h"

static inline void expect_int(const char *what, int actual, int expected)
{
    if (actual != expected) {
        fail_msg("%s: got %d, expected %d", what, actual, expected);
    }
}

static inline void expect_box(const char *what, Box actual, Box expected)
{
    if (actual.x != expected.x || actual.y != expected.y || actual.w != expected.w ||
        actual.h != expected.h) {
        fail_msg("%s: got {%d, %d, %d, %d}, expected {%d, %d, %d, %d}", what, actual.x, actual.y,
                 actual.w, actual.h, expected.x, expected.y, expected.w, expected.h);
    }
}

static inline Vec2 random_vec2(Rng *rng, float reach)
{
    const float x = rng_float(rng, -reach, reach);
    const float y = rng_float(rng, -reach, reach);
    return (Vec2){x, y};
}

/* Its corner is within `reach` of the origin. A size of 0 or less makes it empty. */
static inline Box random_box(Rng *rng, int reach, int min_size, int max_size)
{
    const int x = rng_int(rng, -reach, reach);
    const int y = rng_int(rng, -reach, reach);
    const int w = rng_int(rng, min_size, max_size);
    const int h = rng_int(rng, min_size, max_size);
    return (Box){x, y, w, h};
}

static inline Body random_body(Rng *rng, float reach, float max_speed)
{
    const Vec2 center = random_vec2(rng, reach);
    const Vec2 velocity = random_vec2(rng, max_speed);
    const int width = rng_int(rng, 1, 64);
    const int height = rng_int(rng, 1, 64);
    return (Body){.center = center, .velocity = velocity, .width = width, .height = height};
}

static inline void move_one_tick(Body *body)
{
    body->center = vec2_add(body->center, body->velocity);
}

#endif
