#include "core/vec2.h"

#include "core/scalar.h"

Vec2 vec2_normalize(Vec2 vector)
{
    const float length = vec2_length(vector);
    if (isnormal(length)) {
        return (Vec2){vector.x / length, vector.y / length};
    }
    if (vec2_is_zero(vector) || !vec2_is_finite(vector)) {
        return (Vec2){0.0f, 0.0f};
    }
    const double wide = sqrt(vec2_wide_dot(vector, vector));
    return (Vec2){(float)((double)vector.x / wide), (float)((double)vector.y / wide)};
}

Vec2 vec2_limit(Vec2 vector, float max_length)
{
    const float length = vec2_length(vector);
    const bool is_too_long = length > max_length;
    if (!is_too_long) {
        return vector;
    }
    const float allowed = max_float(max_length, 0.0f);
    const float share = allowed / length; /* which may be too small for a float */
    return isnormal(share) ? vec2_scale(vector, share)
                           : vec2_scale(vec2_normalize(vector), allowed);
}

Vec2 vec2_reflect(Vec2 vector, Vec2 normal)
{
    const float twice_along = 2.0f * vec2_dot(vector, normal);
    if (isfinite(twice_along)) {
        return vec2_subtract(vector, vec2_scale(normal, twice_along));
    }
    const double wide = 2.0 * vec2_wide_dot(vector, normal);
    return (Vec2){(float)((double)vector.x - (double)normal.x * wide),
                  (float)((double)vector.y - (double)normal.y * wide)};
}
