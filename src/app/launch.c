#include "app/launch.h"

#include "app/catalog.h"
#include "app/results.h"

bool app_shuffles(Setup choices)
{
    return choices.mode->is_shuffled && choices.level_file.bytes == NULL;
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
    if (!play_open(&app->play, order, problem)) {
        return false;
    }
    /* One game leads to the next without lengthening the way back. */
    if (app->depth > 0 && app_screen(app)->is_over_game) {
        app_show(app, SCREEN_PLAY);
    } else {
        app_open_plain(app, SCREEN_PLAY);
    }
    return true;
}

void app_start_game(App *app, const Game *game, Setup setup)
{
    Problem problem;
    if (!app_play(app, (PlayOrder){.game = game, .setup = setup}, &problem)) {
        banner_show(&app->banner, problem.cause, true);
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
    results_record(&app->play, &app->store);
    play_restart(&app->play);
    app_show(app, SCREEN_PLAY);
}

void app_leave_game(App *app, int unused)
{
    (void)unused;
    results_record(&app->play, &app->store);
    app->xray = false;
    app_go_back(app, 0);
}
