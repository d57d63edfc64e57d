#include "app/launch.h"

#include "app/catalog.h"
#include "formats/load.h"

bool app_shuffles(Setup choices)
{
    return choices.mode->is_shuffled && choices.level_file.bytes == NULL;
}

/* One game leads to the next without lengthening the way back. */
static void show_game(App *app)
{
    if (app->depth > 0 && app_screen(app)->is_over_game) {
        app_show(app, SCREEN_PLAY);
    } else {
        app_open_plain(app, SCREEN_PLAY);
    }
}

bool app_play(App *app, PlayOrder order, Problem *problem)
{
    if (order.setup.mode->is_daily && order.setup.date.year == 0) {
        order.setup.date = app->host.today(app->host.context);
    }
    if (app_shuffles(order.setup) && !order.setup.has_seed && !app->unattended) {
        order.setup.has_seed = true;
        order.setup.seed = app->host.fresh_seed(app->host.context);
    }
    Playthrough run;
    if (!playthrough_load(&run, order.game, order.setup, problem)) {
        replay_free(&order.replay);
        return false;
    }
    suspension_leave(&app->suspension);
    play_adopt(&app->play, run, order);
    suspension_begin(&app->suspension);
    show_game(app);
    return true;
}

bool app_resume(App *app, Slot *slot, Problem *problem)
{
    if (!suspension_resume(&app->suspension, slot, problem)) {
        return false;
    }
    if (app->depth > 0 && app_screen(app) == app->screens[SCREEN_CONTINUE]) {
        app_go_back(app, 0);
    }
    show_game(app);
    if (!app->unattended) {
        app_show(app, SCREEN_PAUSE);
    }
    return true;
}

bool app_resume_latest(App *app, Problem *problem)
{
    const SuspendedShelf *const shelf = &app->suspension.shelf;
    Slot *const latest = slots_latest(shelf, NULL);
    if (latest != NULL) {
        return app_resume(app, latest, problem);
    }
    /* A damaged file may be the very one that is wanted, so it is the better reason to give. */
    return !suspension_take_notice(&app->suspension, problem) &&
           problem_set(problem, 0, "there is no suspended game to resume");
}

void app_start_game(App *app, const Game *game, Setup setup)
{
    Problem problem;
    if (!app_play(app, (PlayOrder){.game = game, .setup = setup}, &problem)) {
        banner_show(&app->banner, problem.cause, true);
    }
}

void app_start_chosen(App *app, Subject chosen)
{
    if (chosen.setup.mode->dial != NULL) {
        app_open(app, SCREEN_DIAL, chosen);
    } else {
        app_start_game(app, chosen.game, chosen.setup);
    }
}

void app_play_level(App *app, int level)
{
    Setup setup = play_choices(&app->play);
    setup.level = level;
    app_start_game(app, app->play.run.game, setup);
}

void app_open_lesson(App *app, int lecture)
{
    const Game *const lesson = LESSONS[lecture - 1];
    app_start_game(app, lesson, (Setup){.mode = lesson->modes});
}

void app_retry(App *app, int unused)
{
    (void)unused;
    suspension_end(&app->suspension);
    play_restart(&app->play);
    suspension_begin(&app->suspension);
    app_show(app, SCREEN_PLAY);
}

void app_leave_game(App *app, int unused)
{
    (void)unused;
    suspension_leave(&app->suspension);
    app->xray = false;
    app_go_back(app, 0);
}
