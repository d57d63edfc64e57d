#include "sim/input.h"

bool controls_held(Controls controls, Button button)
{
    return (controls.held & button_bit(button)) != 0;
}

bool controls_pressed(Controls controls, Button button)
{
    return (controls.pressed & button_bit(button)) != 0;
}

Vec2 controls_direction(Controls controls)
{
    const Vec2 move = point_to_vec2(controls.move);
    return vec2_limit((Vec2){move.x / MOVE_FULL, move.y / MOVE_FULL}, 1.0f);
}

bool controls_equal(Controls a, Controls b)
{
    return a.pointing == b.pointing && a.pointer.x == b.pointer.x && a.pointer.y == b.pointer.y &&
           a.move.x == b.move.x && a.move.y == b.move.y && a.held == b.held &&
           a.pressed == b.pressed;
}
