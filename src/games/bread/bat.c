#include "games/bread/bat.h"

#include "sim/steer.h"

Box bat_box(const Bat *bat)
{
    return box_around(point_to_vec2(bat->center), BAT_WIDTH, BAT_HEIGHT);
}

Vec2 bat_motion(const Bat *bat)
{
    return vec2_subtract(point_to_vec2(bat->center), point_to_vec2(bat->previous));
}

static Point within_reach(Point place)
{
    return (Point){clamp_int(place.x, FIELD_LEFT + BAT_WIDTH / 2, FIELD_RIGHT - BAT_WIDTH / 2),
                   clamp_int(place.y, BAT_HIGHEST_Y, BAT_LOWEST_Y)};
}

void bat_move(Bat *bat, Controls controls)
{
    const Vec2 center = point_to_vec2(bat->center);
    const Vec2 direction = controls_direction(controls);
    /* Keys start slowly, so that a tap is a small step. */
    bat->key_speed = vec2_is_zero(direction) ? 0.0f
                                             : clamp_float(bat->key_speed + BAT_KEY_SPEED_UP,
                                                           BAT_FIRST_KEY_SPEED, BAT_TOP_KEY_SPEED);
    const Vec2 motion =
        controls.pointing
            ? steer_chase(center, point_to_vec2(within_reach(controls.pointer)), BAT_TOP_SPEED)
            : vec2_scale(direction, bat->key_speed);
    bat->previous = bat->center;
    bat->center = within_reach(point_nearest(vec2_add(center, motion)));
    bat->bump_ticks = max_int(bat->bump_ticks - 1, 0);
    bat->hurt_ticks = max_int(bat->hurt_ticks - 1, 0);
}
