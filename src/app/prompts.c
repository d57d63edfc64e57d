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
    return prompt_for_key(app, bindings_key(&app->store.settings.bindings, 0, button));
}

Prompt prompt_for_moving(const App *app)
{
    if (app->devices.in_use != USING_KEYS) {
        return prompt_of(app->devices.in_use == USING_PAD ? "the stick" : "the mouse");
    }
    const Key *const keys = app->store.settings.bindings.keys[1];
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
