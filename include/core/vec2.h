/* A position, a velocity or a direction, in pixels. x grows to the right and y grows down. */
#ifndef CORE_VEC2_H
#define CORE_VEC2_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y;
} Vec2;

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_subtract(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 vector, float factor)
{
    return (Vec2){vector.x * factor, vector.y * factor};
}

static inline float vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_length(Vec2 vector)
{
    return sqrtf(vec2_dot(vector, vector));
}

static inline float vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_subtract(a, b));
}

static inline bool vec2_is_zero(Vec2 vector)
{
    return vector.x == 0.0f && vector.y == 0.0f;
}

/* `from` when `share` is 0, `to` when it is 1. */
static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float share)
{
    return vec2_add(from, vec2_scale(vec2_subtract(to, from), share));
}

/* The same direction at length 1. Zero has no direction, and stays zero. */
Vec2 vec2_normalize(Vec2 vector);

/* The same direction, shortened to `max_length` if it is longer. */
Vec2 vec2_limit(Vec2 vector, float max_length);

/* The mirror image of `vector` in a surface that faces along the unit vector `normal`. */
Vec2 vec2_reflect(Vec2 vector, Vec2 normal);

#endif
