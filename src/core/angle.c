#include "core/angle.h"

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180.0;

/* Takes whole turns off an angle so large that adding to it would round. fmod is exact. */
static double unwound(float degrees)
{
    return fabsf(degrees) < 1e9f ? (double)degrees : fmod((double)degrees, 360.0);
}

/* sin x = x - x^3/3! + x^5/5! - ..., once x has been brought within half a turn of zero. */
static double sine(double degrees)
{
    const double x = (degrees - 360.0 * floor(degrees / 360.0 + 0.5)) * RADIANS_PER_DEGREE;
    double term = x;
    double sum = x;
    for (int power = 3; power <= 25; power += 2) {
        term *= -x * x / (power * (power - 1));
        sum += term;
    }
    return fabs(sum) < 1e-12 ? 0.0 : sum; /* so that straight up has no sideways part */
}

/* atan x = x - x^3/3 + x^5/5 - ..., which is quick for x up to 0.42. */
static double arctangent_degrees(double x)
{
    double power_of_x = x;
    double sum = x;
    for (int power = 3; power <= 21; power += 2) {
        power_of_x *= -x * x;
        sum += power_of_x / power;
    }
    return sum / RADIANS_PER_DEGREE;
}

float angle_sine(float degrees)
{
    return (float)sine(unwound(degrees));
}

Vec2 angle_direction(float degrees)
{
    return (Vec2){(float)sine(unwound(degrees) + 90.0), angle_sine(degrees)};
}

float angle_of(Vec2 vector)
{
    if (vec2_is_zero(vector)) {
        return 0.0f;
    }
    /* Fold the vector into the first eighth of a turn, measure it there, and unfold. */
    const double x = fabs((double)vector.x);
    const double y = fabs((double)vector.y);
    const double slope = y > x ? x / y : y / x;
    /* Half the angle has this gentler slope, for which the series is quick. */
    const double half_slope = slope / (1.0 + sqrt(1.0 + slope * slope));
    double degrees = 2.0 * arctangent_degrees(half_slope);
    if (y > x) {
        degrees = 90.0 - degrees;
    }
    if (vector.x < 0.0f) {
        degrees = 180.0 - degrees;
    }
    return (float)(vector.y < 0.0f ? -degrees : degrees);
}

Vec2 angle_rotate(Vec2 vector, float degrees)
{
    const Vec2 turn = angle_direction(degrees);
    return (Vec2){vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}
