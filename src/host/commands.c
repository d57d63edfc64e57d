#include "host/commands.h"

#define NO_BUTTON PAD_BUTTON_COUNT

typedef struct {
    Key key;
    PadButton pad_button;
    bool repeats; /* while the key is held */
} Trigger;

static const Trigger TRIGGERS[COMMAND_COUNT] = {
    [COMMAND_PAUSE] = {KEY_P, PAD_START, false},
    [COMMAND_RETRY] = {KEY_R, NO_BUTTON, false},
    [COMMAND_XRAY] = {KEY_X, PAD_BACK, false},
    [COMMAND_STEP_BACK] = {KEY_COMMA, PAD_LEFT_TRIGGER, true},
    [COMMAND_HOLD] = {KEY_H, NO_BUTTON, false},
    [COMMAND_STEP] = {KEY_PERIOD, PAD_RIGHT_TRIGGER, true},
    [COMMAND_NEXT_COLLISION] = {KEY_N, PAD_RIGHT_STICK, false},
    [COMMAND_SLOW] = {KEY_M, PAD_LEFT_STICK, false},
    [COMMAND_PREVIOUS_LESSON] = {KEY_PAGE_UP, NO_BUTTON, false},
    [COMMAND_NEXT_LESSON] = {KEY_PAGE_DOWN, NO_BUTTON, false},
    [COMMAND_FULLSCREEN] = {KEY_F11, NO_BUTTON, false},
    [COMMAND_STATS] = {KEY_F3, NO_BUTTON, false},
    [COMMAND_SCREENSHOT] = {KEY_F12, NO_BUTTON, false},
};

Command command_of(DeviceEvent event)
{
    for (Command command = COMMAND_NONE + 1; event.down && command < COMMAND_COUNT; command++) {
        const Trigger trigger = TRIGGERS[command];
        const bool by_key = event.kind == DEVICE_KEY && event.code == (int)trigger.key;
        const bool by_pad =
            event.kind == DEVICE_PAD_BUTTON && event.code == (int)trigger.pad_button;
        if ((by_key || by_pad) && (trigger.repeats || !event.repeat)) {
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
