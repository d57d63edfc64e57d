#include "core/vec2.h"

Vec2 vec2_normalize(Vec2 vector)
{
    const float length = vec2_length(vector);
    if (length == 0.0f) {
        return (Vec2){0.0f, 0.0f};
    }
    return (Vec2){vector.x / length, vector.y / length};
}

Vec2 vec2_limit(Vec2 vector, float max_length)
{
    const float length = vec2_length(vector);
    return length > max_length ? vec2_scale(vector, max_length / length) : vector;
}

Vec2 vec2_reflect(Vec2 vector, Vec2 normal)
{
    return vec2_subtract(vector, vec2_scale(normal, 2.0f * vec2_dot(vector, normal)));
}
