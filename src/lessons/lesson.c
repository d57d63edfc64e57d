#include "lessons/lesson.h"

#include <stdarg.h>
#include <stdio.h>

const Box LESSON_FIELD = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};
const Box LESSON_FIGURE = {1036, 534, 224, 124};

Vec2 field_keep_inside(Vec2 center, int width, int height)
{
    const Vec2 half = {(float)width / 2.0f, (float)height / 2.0f};
    return (Vec2){clamp_float(center.x, half.x, FIELD_WIDTH - half.x),
                  clamp_float(center.y, half.y, FIELD_HEIGHT - half.y)};
}

bool is_recent(const Choices *choices, int tick, int within_ticks)
{
    return tick > 0 && choices->tick - tick < within_ticks;
}

bool is_just_past(const Choices *choices, int tick)
{
    return tick != choices->tick && is_recent(choices, tick, BRANCH_LIT_TICKS);
}

bool grip_drag(Grip *grip, Hand hand, Box box, Vec2 *center)
{
    if (hand.pressed && box_contains(box, point_nearest(hand.position))) {
        *grip = (Grip){.holding = true, .offset = vec2_subtract(*center, hand.position)};
    }
    grip->holding = grip->holding && hand.held;
    if (grip->holding) {
        const Vec2 wanted = point_to_vec2(point_nearest(vec2_add(hand.position, grip->offset)));
        *center = field_keep_inside(wanted, box.w, box.h);
    }
    return grip->holding;
}

void explain_value(Explanation *explanation, const char *format, ...)
{
    if (explanation->value_count < MAX_VALUE_LINES) {
        va_list values;
        va_start(values, format);
        vsnprintf(explanation->values[explanation->value_count++], VALUE_LINE_SIZE, format, values);
        va_end(values);
    }
}
