#include "app/shared.h"

#include "app/ready.h"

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

bool app_awaits_players(const App *app)
{
    return !app->unattended && ready_is_awaited(&app->play);
}

TextBuffer app_read_clipboard(const App *app)
{
    TextBuffer text = {0};
    if (app->host.get_clipboard != NULL) {
        app->host.get_clipboard(app->host.context, &text);
    }
    return text;
}

static void copy(App *app, const char *text, const char *news)
{
    const bool copied =
        app->host.set_clipboard != NULL && app->host.set_clipboard(app->host.context, text);
    banner_note(&app->banner, copied ? news : "The clipboard would not take it.", !copied);
}

void app_copy_message(App *app, const char *text)
{
    copy(app, text, "Copied. Paste it into a message to a friend.");
}

void app_copy_path(App *app, const char *path)
{
    copy(app, path, "Copied. Paste it wherever you are asked for a file.");
}

void app_copy_for_safety(App *app, const char *text)
{
    copy(app, text, "Copied. Keep it somewhere safe: Paste a pack brings it back.");
}

void app_tell_of_divergence(App *app, bool had_diverged)
{
    Problem problem;
    if (!had_diverged && !play_check_replay(&app->play, &problem)) {
        banner_show(&app->banner, problem.cause, true);
    }
}
