/* A position, a velocity or a direction, in pixels. x grows to the right and y grows down.
 *
 * The sums here round, overflow to infinity and pass on a NaN, as any sum of floats does. */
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

/* The product of very large or very small floats does not fit a float, but does fit a double. */
static inline double vec2_wide_dot(Vec2 a, Vec2 b)
{
    return (double)a.x * (double)b.x + (double)a.y * (double)b.y;
}

static inline float vec2_length(Vec2 vector)
{
    const float squared = vec2_dot(vector, vector);
    return isnormal(squared) ? sqrtf(squared) : (float)sqrt(vec2_wide_dot(vector, vector));
}

static inline float vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_subtract(a, b));
}

static inline bool vec2_is_zero(Vec2 vector)
{
    return vector.x == 0.0f && vector.y == 0.0f;
}

/* Neither part is infinite or NaN. */
static inline bool vec2_is_finite(Vec2 vector)
{
    return isfinite(vector.x) && isfinite(vector.y);
}

/* `from` when `share` is 0, and `to`, but for rounding, when it is 1. */
static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float share)
{
    return vec2_add(from, vec2_scale(vec2_subtract(to, from), share));
}

/* The same direction at length 1. Zero, and whatever is not finite, has none, and gives zero. */
Vec2 vec2_normalize(Vec2 vector);

/* The same direction, shortened to `max_length` if it is longer. A negative
 * `max_length` counts as zero, and NaN as no limit. */
Vec2 vec2_limit(Vec2 vector, float max_length);

/* The mirror image of `vector` in a surface that faces along the unit vector `normal`. */
Vec2 vec2_reflect(Vec2 vector, Vec2 normal);

#endif
