#include "app/commands.h"

typedef struct {
    Key key;
    bool repeats; /* while the key is held */
} Trigger;

static const Trigger TRIGGERS[COMMAND_COUNT] = {
    [COMMAND_PAUSE] = {.key = KEY_P},
    [COMMAND_RETRY] = {.key = KEY_R},
    [COMMAND_XRAY] = {.key = KEY_X},
    [COMMAND_STEP_BACK] = {.key = KEY_COMMA, .repeats = true},
    [COMMAND_HOLD] = {.key = KEY_H},
    [COMMAND_STEP] = {.key = KEY_PERIOD, .repeats = true},
    [COMMAND_NEXT_COLLISION] = {.key = KEY_N},
    [COMMAND_SLOW] = {.key = KEY_M},
    [COMMAND_PREVIOUS_LESSON] = {.key = KEY_PAGE_UP},
    [COMMAND_NEXT_LESSON] = {.key = KEY_PAGE_DOWN},
};

Command command_of(DeviceEvent event)
{
    for (Command command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        const Trigger trigger = TRIGGERS[command];
        if (event.kind == DEVICE_KEY && event.code == (int)trigger.key && event.down &&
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
