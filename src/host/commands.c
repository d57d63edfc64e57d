#include "host/commands.h"

typedef struct {
    Key key;
    PadButton pad_button;
    bool repeats; /* while the key is held */
} Trigger;

static const Trigger TRIGGERS[COMMAND_COUNT] = {
    [COMMAND_PAUSE] = {KEY_P, PAD_START, false},
    [COMMAND_RETRY] = {KEY_R, PAD_NO_BUTTON, false},
    [COMMAND_XRAY] = {KEY_X, PAD_BACK, false},
    [COMMAND_STEP_BACK] = {KEY_COMMA, PAD_LEFT_TRIGGER, true},
    [COMMAND_HOLD] = {KEY_H, PAD_NO_BUTTON, false},
    [COMMAND_STEP] = {KEY_PERIOD, PAD_RIGHT_TRIGGER, true},
    [COMMAND_NEXT_COLLISION] = {KEY_N, PAD_RIGHT_STICK, false},
    [COMMAND_SLOW] = {KEY_M, PAD_LEFT_STICK, false},
    [COMMAND_PREVIOUS_LESSON] = {KEY_PAGE_UP, PAD_NO_BUTTON, false},
    [COMMAND_NEXT_LESSON] = {KEY_PAGE_DOWN, PAD_NO_BUTTON, false},
    [COMMAND_FULLSCREEN] = {KEY_F11, PAD_NO_BUTTON, false},
    [COMMAND_STATS] = {KEY_F3, PAD_NO_BUTTON, false},
    [COMMAND_SCREENSHOT] = {KEY_F12, PAD_NO_BUTTON, false},
};

Command command_of(DeviceEvent event)
{
    for (Command command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        const Trigger trigger = TRIGGERS[command];
        if (is_press_of(event, trigger.key, trigger.pad_button) &&
            (trigger.repeats || !event.repeat)) {
            return command;
        }
    }
    return COMMAND_NONE;
}

Key command_key(Command command)
{
    return TRIGGERS[command].key;
}

PadButton command_pad_button(Command command)
{
    return TRIGGERS[command].pad_button;
}
