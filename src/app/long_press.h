/* A command that takes effect only once its key has been held, so that a slip costs nothing. */
#ifndef APP_LONG_PRESS_H
#define APP_LONG_PRESS_H

#include "app/prompts.h"

enum {
    LONG_PRESS_TICKS = 45
};

/* Starts as {0}. */
typedef struct {
    Command command;
    DeviceEvent press;
    bool is_down;
    int held_ticks;
    int shown_ticks; /* the advice lingers, so that it can be read after a tap */
} LongPress;

LongPress long_press_begin(Command command, DeviceEvent press);

/* Watches for the release. */
void long_press_notice(LongPress *hold, DeviceEvent event);

/* The command, on the tick that it has been held for long enough, or else COMMAND_NONE. */
Command long_press_tick(LongPress *hold);

void long_press_draw(const LongPress *hold, Prompter prompter, DrawList *list);

#endif
