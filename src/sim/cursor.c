#include "sim/cursor.h"

static const float FIRST_SPEED = 3.0f;
static const float TOP_SPEED = 13.0f;
static const int SPEED_UP_TICKS = 14;

Cursor cursor_at(Vec2 position)
{
    return (Cursor){.position = position, .previous = position, .steered = true};
}

void cursor_update(Cursor *cursor, Controls controls, Box bounds)
{
    cursor->previous = cursor->position;
    cursor->steered = !controls.pointing;
    cursor->pressed = controls_held(controls, BUTTON_ACTION);
    if (controls.pointing) {
        cursor->position = point_to_vec2(controls.pointer);
        return;
    }
    const Vec2 direction = controls_direction(controls);
    cursor->moving_ticks =
        vec2_is_zero(direction) ? 0 : min_int(cursor->moving_ticks + 1, SPEED_UP_TICKS);
    const float speed =
        lerp(FIRST_SPEED, TOP_SPEED, (float)cursor->moving_ticks / (float)SPEED_UP_TICKS);
    const Vec2 moved = vec2_add(cursor->position, vec2_scale(direction, speed));
    const Box to_last_pixel = {bounds.x, bounds.y, bounds.w - 1, bounds.h - 1};
    cursor->position = box_nearest(to_last_pixel, moved);
}

void cursor_draw(const Cursor *cursor, const Look *look, DrawList *list)
{
    if (cursor->steered || look->watching) {
        const Vec2 center = vec2_lerp(cursor->previous, cursor->position, look->blend);
        draw_image(list,
                   (Image){.picture = look_paw(look), .frame = cursor->pressed, .center = center});
    }
}

void cursor_hash(Hash *hash, const Cursor *cursor)
{
    hash_vec2(hash, cursor->position);
    hash_int(hash, cursor->moving_ticks);
}
