#include "sim/steer.h"

/* Lecture 5 takes a whole step on each axis, which is 41% faster on a diagonal and
 * overshoots once level. One step along the way to the target does neither. */
Vec2 steer_chase(Vec2 position, Vec2 target, float speed)
{
    const Vec2 way = vec2_subtract(target, position);
    if (vec2_length(way) <= speed) {
        return way; /* arrive, and go no further */
    }
    const Vec2 direction = vec2_normalize(way);
    return vec2_scale(direction, speed);
}

Vec2 steer_flee(Vec2 position, Vec2 threat, float speed)
{
    const Vec2 away = vec2_subtract(position, threat);
    const Vec2 direction = vec2_normalize(away);
    return vec2_scale(direction, speed);
}

Vec2 steer_turn(Vec2 velocity, Vec2 pull, float max_speed)
{
    return vec2_limit(vec2_add(velocity, pull), max_speed);
}
