#include "app/prompts.h"

#include <stdio.h>
#include <string.h>

#include "save/keymap.h"

static Prompt prompt_of(const char *text)
{
    Prompt prompt;
    text_copy(prompt.text, sizeof prompt.text, text);
    return prompt;
}

Prompt prompt_for_pad(Prompter prompter, PadButton button)
{
    if (button == PAD_NO_BUTTON) {
        return prompt_of("");
    }
    return prompt_of(prompter.host->pad_button_name(prompter.host->context,
                                                    prompter.devices->pad_in_use, button));
}

Prompt prompt_for_key(Prompter prompter, Key key)
{
    Prompt name;
    const Key position = keymap_position(prompter.host, prompter.bindings, key);
    prompter.host->key_name(prompter.host->context, position, name.text, sizeof name.text);
    return name;
}

Prompt prompt_for_button(Prompter prompter, Button button)
{
    if (prompter.devices->in_use == USING_PAD) {
        return prompt_for_pad(prompter, bindings_pad_button(button));
    }
    if (prompter.devices->in_use == USING_MOUSE && button <= BUTTON_SECOND) {
        return prompt_of(button == BUTTON_ACTION ? "left click" : "right click");
    }
    if (prompter.devices->in_use == USING_MOUSE && button >= BUTTON_LESS) {
        return prompt_of(button == BUTTON_MORE ? "wheel up" : "wheel down");
    }
    return prompt_for_key(prompter, bindings_key(prompter.bindings, 0, button));
}

static Prompt prompt_for_steering_keys(Prompter prompter, int set)
{
    const Key *const keys = prompter.bindings->keys[set];
    const Key arrows[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    if (memcmp(keys, arrows, sizeof arrows) == 0) {
        return prompt_of("the arrow keys");
    }
    Prompt prompt;
    snprintf(prompt.text, sizeof prompt.text, "%s %s %s %s",
             prompt_for_key(prompter, keys[BIND_UP]).text,
             prompt_for_key(prompter, keys[BIND_LEFT]).text,
             prompt_for_key(prompter, keys[BIND_DOWN]).text,
             prompt_for_key(prompter, keys[BIND_RIGHT]).text);
    return prompt;
}

Prompt prompt_for_moving(Prompter prompter)
{
    if (prompter.devices->in_use != USING_KEYS) {
        return prompt_of(prompter.devices->in_use == USING_PAD ? "the stick" : "the mouse");
    }
    return prompt_for_steering_keys(prompter, 1);
}

PlayerNames prompts_for_player(Prompter prompter, int player)
{
    const Key *const keys = prompter.bindings->keys[player];
    const Prompt move = prompt_for_steering_keys(prompter, player);
    const Prompt action = prompt_for_key(prompter, keys[BIND_ACTION]);
    const Prompt second = prompt_for_key(prompter, keys[BIND_SECOND]);
    PlayerNames names = {.device = player == 0 ? "the mouse" : "a controller"};
    text_copy(names.move, sizeof names.move, move.text);
    text_copy(names.action, sizeof names.action, action.text);
    text_copy(names.second, sizeof names.second, second.text);
    return names;
}

Prompt prompt_for_command(Prompter prompter, Command command)
{
    if (prompter.devices->in_use == USING_FINGERS) {
        return prompt_of("");
    }
    return prompter.devices->in_use == USING_PAD
               ? prompt_for_pad(prompter, command_pad_button(command))
               : prompt_for_key(prompter, command_key(command));
}

Prompt prompt_for_choosing(Prompter prompter)
{
    if (prompter.devices->in_use == USING_PAD) {
        return prompt_for_pad(prompter, PAD_A);
    }
    return prompt_of(prompter.devices->in_use == USING_MOUSE ? "Click" : "Enter");
}

Prompt prompt_for_going_back(Prompter prompter)
{
    if (prompter.devices->in_use == USING_PAD) {
        return prompt_for_pad(prompter, PAD_B);
    }
    if (prompter.devices->in_use == USING_MOUSE) {
        return prompt_of("Right click");
    }
    const Key position = keymap_position(prompter.host, prompter.bindings, KEY_ESCAPE);
    const bool says_so = prompter.host->key_meaning(prompter.host->context, position) == KEY_ESCAPE;
    return says_so ? prompt_of("Esc") : prompt_for_key(prompter, KEY_ESCAPE);
}
