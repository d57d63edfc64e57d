/* The keys and buttons that speak to the arcade and not to a game. They cannot be rebound. */
#ifndef HOST_COMMANDS_H
#define HOST_COMMANDS_H

#include "host/device.h"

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
    COMMAND_FULLSCREEN,
    COMMAND_SCREENSHOT,
    COMMAND_STATS,
    COMMAND_COUNT,
} Command;

/* COMMAND_NONE unless the event is the press of a command's key or button. */
Command command_of(DeviceEvent event);

Key command_key(Command command);

/* PAD_NO_BUTTON if a controller reaches it only through a menu. */
PadButton command_pad_button(Command command);

#endif
