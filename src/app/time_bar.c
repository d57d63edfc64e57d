#include "app/time_bar.h"

#include "core/array.h"
#include "draw/panel.h"

const Box TIME_BAR = {12, 672, 1256, 42};

static const struct {
    Command command;
    const char *label;
    Box box;
} BUTTONS[] = {
    {COMMAND_STEP_BACK, "Step back", {18, 676, 160, 34}},
    {COMMAND_HOLD, "Hold", {186, 676, 130, 34}},
    {COMMAND_STEP, "Step", {324, 676, 130, 34}},
    {COMMAND_NEXT_COLLISION, "Next collision", {462, 676, 200, 34}},
    {COMMAND_SLOW, "Slow motion", {670, 676, 190, 34}},
    {COMMAND_XRAY, "X-ray", {868, 676, 130, 34}},
};

bool time_bar_is_shown(const Play *play, bool xray)
{
    return xray || play_is_lesson(play);
}

Command time_bar_command_at(Point position)
{
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (box_contains(BUTTONS[i].box, position)) {
            return BUTTONS[i].command;
        }
    }
    return COMMAND_NONE;
}

void time_bar_offer_buttons(NearMiss *miss)
{
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        near_miss_offer(miss, BUTTONS[i].box);
    }
}

static bool is_on(const Play *play, bool xray, Command command)
{
    return (command == COMMAND_HOLD && play->flow == FLOW_HELD) ||
           (command == COMMAND_NEXT_COLLISION && play->flow == FLOW_TO_COLLISION) ||
           (command == COMMAND_SLOW && play->slow_motion) || (command == COMMAND_XRAY && xray);
}

void time_bar_draw(const Play *play, bool xray, Prompter prompter, DrawList *list)
{
    draw_box(list, TIME_BAR, 21.0f, COLOR_MIDNIGHT);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        const Command command = BUTTONS[i].command;
        panel_key_button(list, BUTTONS[i].box, BUTTONS[i].label,
                         prompt_for_command(prompter, command).text, is_on(play, xray, command));
    }
    const TextStyle style = {
        .size = 18.0f, .color = COLOR_MIST, .align = ALIGN_RIGHT, .width = 250.0f};
    draw_textf(list, (Vec2){(float)box_right(TIME_BAR) - 18.0f, box_center(TIME_BAR).y}, style,
               "tick %d", play->run.tick);
}
