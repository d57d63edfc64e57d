#include "app/shared.h"

void app_sound(App *app, const char *name)
{
    sounds_add(&app->output.sounds, (Sound){.name = name});
}

void app_toggle_fullscreen(App *app)
{
    app->output.fullscreen = !app->output.fullscreen;
    app->store.settings.fullscreen = app->output.fullscreen;
    store_save_settings(&app->store);
}

Prompter app_prompter(const App *app)
{
    return (Prompter){&app->host, &app->devices, &app->store.settings.bindings};
}
