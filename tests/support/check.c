#include "support/check.h"

#include <math.h>

void check_near(const char *what, float actual, float expected, float tolerance)
{
    const bool near = fabsf(actual - expected) <= tolerance;
    if (!near) {
        fail_msg("%s: got %g, expected %g", what, (double)actual, (double)expected);
    }
}

void check_vec2_near(const char *what, Vec2 actual, Vec2 expected, float tolerance)
{
    check_near(what, actual.x, expected.x, tolerance);
    check_near(what, actual.y, expected.y, tolerance);
}
