/* The keys that speak to the arcade and not to a game. They cannot be rebound. */
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "sim/device.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_PAUSE,
    COMMAND_RETRY,
    COMMAND_XRAY,
    COMMAND_STEP_BACK,
    COMMAND_HOLD,
    COMMAND_STEP,
    COMMAND_NEXT_COLLISION,
    COMMAND_SLOW,
    COMMAND_PREVIOUS_LESSON,
    COMMAND_NEXT_LESSON,
    COMMAND_COUNT,
} Command;

/* COMMAND_NONE unless the event is the press of a command's key. */
Command command_of(DeviceEvent event);

Key command_key(Command command);

#endif
