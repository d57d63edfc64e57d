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

void app_tell_of_divergence(App *app, bool had_diverged)
{
    Problem problem;
    if (!had_diverged && !play_check_replay(&app->play, &problem)) {
        banner_show(&app->banner, problem.cause, true);
    }
}
