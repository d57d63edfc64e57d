#include "app/screens/corner_buttons.h"

#include "app/replay_bar.h"
#include "app/screens/page.h"
#include "app/workshop/icons.h"
#include "draw/panel.h"

static const Box PAUSE_BUTTON = {1200, 12, 56, 56};
static const Box PREVIOUS_LESSON_BUTTON = {1072, 20, 56, 40};
static const Box NEXT_LESSON_BUTTON = {1136, 20, 56, 40};

Command corner_buttons_command_at(const Play *play, Point position)
{
    if (play_is_lesson(play) && box_contains(PREVIOUS_LESSON_BUTTON, position)) {
        return COMMAND_PREVIOUS_LESSON;
    }
    if (play_is_lesson(play) && box_contains(NEXT_LESSON_BUTTON, position)) {
        return COMMAND_NEXT_LESSON;
    }
    return box_contains(PAUSE_BUTTON, position) ? COMMAND_PAUSE : COMMAND_NONE;
}

/* A replay shows the buttons smaller, with the rest of its picture. */
static Box shown_box(const Play *play, Box box)
{
    const View view = play->is_replay ? REPLAY_PICTURE : view_whole_canvas();
    return box_around(view_to_canvas(view, box_center(box)), (int)((float)box.w * view.scale) - 2,
                      (int)((float)box.h * view.scale) - 2);
}

void corner_buttons_offer(const Play *play, NearMiss *miss)
{
    near_miss_offer(miss, shown_box(play, PAUSE_BUTTON));
    if (play_is_lesson(play)) {
        near_miss_offer(miss, shown_box(play, PREVIOUS_LESSON_BUTTON));
        near_miss_offer(miss, shown_box(play, NEXT_LESSON_BUTTON));
    }
}

static Color icon_color(const Devices *devices, Box button)
{
    const bool pointed_at =
        devices->in_use == USING_MOUSE && box_contains(button, devices->pointer);
    return pointed_at ? COLOR_HONEY : COLOR_CREAM;
}

void corner_buttons_draw(const Play *play, const Devices *devices, DrawList *list)
{
    const Color bars = icon_color(devices, PAUSE_BUTTON);
    panel_pill(list, PAUSE_BUTTON);
    if (play->is_rehearsal) {
        const Vec2 center = box_center(PAUSE_BUTTON);
        const TextStyle style = {.size = 15.0f, .color = bars, .align = ALIGN_CENTER};
        page_draw_fitted(list, &WORKSHOP_ICONS, ICON_EDIT, (Vec2){center.x, center.y - 8.0f},
                         30.0f);
        draw_text(list, (Vec2){center.x, center.y + 16.0f}, style, "Edit");
        return;
    }
    draw_box(list, (Box){PAUSE_BUTTON.x + 18, PAUSE_BUTTON.y + 17, 7, 22}, 3.0f, bars);
    draw_box(list, (Box){PAUSE_BUTTON.x + 31, PAUSE_BUTTON.y + 17, 7, 22}, 3.0f, bars);
    for (int way = -1; play_is_lesson(play) && way <= 1; way += 2) {
        const Box button = way < 0 ? PREVIOUS_LESSON_BUTTON : NEXT_LESSON_BUTTON;
        const Vec2 half = {12.0f * (float)way, 0.0f};
        panel_pill(list, button);
        draw_arrow(list, vec2_subtract(box_center(button), half),
                   vec2_add(box_center(button), half), 3.5f, icon_color(devices, button));
    }
}
