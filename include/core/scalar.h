/* Small sums on single numbers. */
#ifndef CORE_SCALAR_H
#define CORE_SCALAR_H

#include <limits.h>
#include <math.h>
#include <stdbool.h>

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* `high` if the two limits cross. */
static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* These two give `b` if either is NaN. */
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

/* A `value` of NaN counts as `low`. */
static inline float clamp_float(float value, float low, float high)
{
    return min_float(max_float(value, low), high);
}

/* `from` when `share` is 0, and `to`, but for rounding, when it is 1. The distance between
 * them must fit a float. */
static inline float lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* Quicker than floor(), for a number that is known to fit an int. */
static inline int floor_to_int(double number)
{
    const int cut = (int)number;
    return cut > number ? cut - 1 : cut;
}

/* The nearest int; halves go up, and NaN gives 0. Lecture 5 adds 0.5 and casts, but a cast cuts
 * towards zero, which is a pixel out for anything below -0.5. */
static inline int round_to_int(float value)
{
    const bool fits = fabsf(value) < -(float)INT_MIN;
    if (!fits) {
        return isnan(value) ? 0 : (value > 0.0f ? INT_MAX : INT_MIN);
    }
    return floor_to_int((double)value + 0.5);
}

#endif
