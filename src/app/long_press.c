#include "app/long_press.h"

#include "draw/panel.h"

static const int LINGER_TICKS = 90;
static const Box PILL = {470, 122, 340, 52};

LongPress long_press_begin(Command command, DeviceEvent press)
{
    return (LongPress){command, press, .is_down = true, .shown_ticks = LINGER_TICKS};
}

void long_press_notice(LongPress *hold, DeviceEvent event)
{
    const DeviceEvent press = hold->press;
    const bool is_same = event.kind == press.kind && event.code == press.code;
    if ((is_same && event.pad == press.pad && !event.down) || event.kind == DEVICE_FOCUS_LOST) {
        hold->is_down = false;
        hold->held_ticks = 0;
    }
}

Command long_press_tick(LongPress *hold)
{
    if (!hold->is_down) {
        hold->shown_ticks -= hold->shown_ticks > 0;
        return COMMAND_NONE;
    }
    if (++hold->held_ticks < LONG_PRESS_TICKS) {
        return COMMAND_NONE;
    }
    const Command command = hold->command;
    *hold = (LongPress){0};
    return command;
}

void long_press_draw(const LongPress *hold, Prompter prompter, DrawList *list)
{
    if (hold->shown_ticks == 0) {
        return;
    }
    const Vec2 dial = {(float)PILL.x + 32.0f, box_center(PILL).y};
    const TextStyle style = {
        .size = 22.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = (float)PILL.w - 76.0f};
    panel_pill(list, PILL);
    draw_ring(list, dial, 15.0f, 6.0f, COLOR_DUSK);
    draw_arc(list, dial, 15.0f, 6.0f, (float)hold->held_ticks / LONG_PRESS_TICKS, COLOR_HONEY);
    draw_textf(list, (Vec2){box_center(PILL).x + 22.0f, dial.y}, style, "Hold %s %s",
               prompt_for_command(prompter, hold->command).text,
               hold->command == COMMAND_RETRY ? "to start again" : "for X-ray");
}
