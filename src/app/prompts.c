#include "app/prompts.h"

#include <stdio.h>
#include <string.h>

static Prompt prompt_of(const char *text)
{
    Prompt prompt;
    text_copy(prompt.text, sizeof prompt.text, text);
    return prompt;
}

static Prompt prompt_for_pad(const App *app, PadButton button)
{
    if (button == PAD_BUTTON_COUNT) {
        return prompt_of("");
    }
    return prompt_of(app->host.pad_button_name(app->host.context, app->devices.pad_in_use, button));
}

Prompt prompt_for_key(const App *app, Key key)
{
    Prompt name;
    app->host.key_name(app->host.context, key, name.text, sizeof name.text);
    return name;
}

Prompt prompt_for_button(const App *app, Button button)
{
    if (app->devices.in_use == USING_PAD) {
        return prompt_for_pad(app, bindings_pad_button(button));
    }
    if (app->devices.in_use == USING_MOUSE && button <= BUTTON_SECOND) {
        return prompt_of(button == BUTTON_ACTION ? "left click" : "right click");
    }
    if (app->devices.in_use == USING_MOUSE && button >= BUTTON_LESS) {
        return prompt_of(button == BUTTON_MORE ? "wheel up" : "wheel down");
    }
    return prompt_for_key(app, bindings_key(&app->store.settings.bindings, 0, button));
}

static Prompt prompt_for_steering_keys(const App *app, int set)
{
    const Key *const keys = app->store.settings.bindings.keys[set];
    const Key arrows[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    if (memcmp(keys, arrows, sizeof arrows) == 0) {
        return prompt_of("the arrow keys");
    }
    Prompt prompt;
    snprintf(prompt.text, sizeof prompt.text, "%s %s %s %s",
             prompt_for_key(app, keys[BIND_UP]).text, prompt_for_key(app, keys[BIND_LEFT]).text,
             prompt_for_key(app, keys[BIND_DOWN]).text, prompt_for_key(app, keys[BIND_RIGHT]).text);
    return prompt;
}

Prompt prompt_for_moving(const App *app)
{
    if (app->devices.in_use != USING_KEYS) {
        return prompt_of(app->devices.in_use == USING_PAD ? "the stick" : "the mouse");
    }
    return prompt_for_steering_keys(app, 1);
}

PlayerNames prompts_for_player(const App *app, int player)
{
    const Key *const keys = app->store.settings.bindings.keys[player];
    const Prompt move = prompt_for_steering_keys(app, player);
    const Prompt action = prompt_for_key(app, keys[BIND_ACTION]);
    const Prompt second = prompt_for_key(app, keys[BIND_SECOND]);
    PlayerNames names = {.device = player == 0 ? "the mouse" : "a controller"};
    text_copy(names.move, sizeof names.move, move.text);
    text_copy(names.action, sizeof names.action, action.text);
    text_copy(names.second, sizeof names.second, second.text);
    return names;
}

Prompt prompt_for_command(const App *app, Command command)
{
    return app->devices.in_use == USING_PAD ? prompt_for_pad(app, command_pad_button(command))
                                            : prompt_for_key(app, command_key(command));
}

Prompt prompt_for_choosing(const App *app)
{
    if (app->devices.in_use == USING_PAD) {
        return prompt_for_pad(app, PAD_A);
    }
    return prompt_of(app->devices.in_use == USING_MOUSE ? "Click" : "Enter");
}

Prompt prompt_for_going_back(const App *app)
{
    if (app->devices.in_use == USING_PAD) {
        return prompt_for_pad(app, PAD_B);
    }
    return prompt_of(app->devices.in_use == USING_MOUSE ? "Right click" : "Esc");
}
