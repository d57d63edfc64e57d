/* What to call each control, on whichever device the player touched last. */
#ifndef APP_PROMPTS_H
#define APP_PROMPTS_H

#include "app/devices.h"
#include "host/commands.h"
#include "host/host.h"
#include "sim/look.h"

enum {
    PROMPT_SIZE = 48
};

/* What a key or a button is called. */
typedef struct {
    char text[PROMPT_SIZE];
} Prompt;

/* All that the names depend on. */
typedef struct {
    const Host *host;
    const Devices *devices;
    const Bindings *bindings;
} Prompter;

Prompt prompt_for_key(Prompter prompter, Key key);
Prompt prompt_for_pad(Prompter prompter, PadButton button);
Prompt prompt_for_button(Prompter prompter, Button button);
Prompt prompt_for_moving(Prompter prompter);

/* For one of two players, whichever device was touched last. */
PlayerNames prompts_for_player(Prompter prompter, int player);

/* Empty if the device has no button for it. */
Prompt prompt_for_command(Prompter prompter, Command command);

/* In menus. */
Prompt prompt_for_choosing(Prompter prompter);
Prompt prompt_for_going_back(Prompter prompter);

#endif
