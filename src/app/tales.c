#include "app/tales.h"

#include "app/results.h"

static bool is_person_on_map(const App *app)
{
    const Setup *const setup = &app->play.run.recording.setup;
    return !app->unattended && results_count(&app->play) && setup->mode->chapter_count > 0 &&
           setup->pack[0] == '\0';
}

static int bit_of(const Tale *tale)
{
    return 1 << tale->number;
}

void tales_open(App *app, const Game *game, const Mode *mode, int chapter)
{
    if (chapter < mode->chapter_count) {
        app->store.settings.tales_told |= bit_of(&mode->chapters[chapter].tale);
        store_save_settings(&app->store);
    }
    app_open(app, SCREEN_TALE, (Subject){.game = game, .setup = {.mode = mode}, .number = chapter});
}

void tales_introduce(App *app)
{
    if (!app_screen(app)->is_over_game || !is_person_on_map(app)) {
        return;
    }
    const Setup *const setup = &app->play.run.recording.setup;
    const Chapter *const chapter = mode_chapter_of(setup->mode, setup->level);
    const bool is_told = (app->store.settings.tales_told & bit_of(&chapter->tale)) != 0;
    if (chapter->tale.scene_count > 0 && !is_told) {
        tales_open(app, app->play.run.game, setup->mode, (int)(chapter - setup->mode->chapters));
    }
}

bool tales_is_ending_due(const App *app)
{
    const Setup *const setup = &app->play.run.recording.setup;
    return is_person_on_map(app) && setup->mode->ending != NULL &&
           setup->level == mode_finale(setup->mode) &&
           playthrough_status(&app->play.run).outcome == OUTCOME_WON;
}
