/* Moving between screens, and into and out of games. */
#include "app/app.h"
#include "app/catalog.h"
#include "app/results.h"
#include "app/screens/screens.h"

void app_refresh_menu(App *app)
{
    app->menu.count = 0;
    if (app->screen->list_items != NULL) {
        app->screen->list_items(app, &app->menu);
    }
    app->menu.focus = clamp_int(app->menu.focus, 0, max_int(app->menu.count - 1, 0));
}

static void arrive(App *app, Crumb place)
{
    app->screen = place.screen;
    app->screen_ticks = 0;
    app->page = place.page;
    app->menu.focus = place.focus;
    app->menu.held_direction = (Point){0};
    for (int pad = 0; pad < MAX_PADS; pad++) {
        app->menu.sticks[pad] = app->devices.pads[pad].stick;
    }
    devices_forget_taps(&app->devices);
    if (app->screen->enter != NULL) {
        app->screen->enter(app);
    }
    app_refresh_menu(app);
}

void app_show(App *app, const Screen *screen)
{
    arrive(app, (Crumb){.screen = screen});
}

void app_open(App *app, const Screen *screen)
{
    app->trail[app->trail_length++] = (Crumb){app->screen, app->menu.focus, app->page};
    app_show(app, screen);
}

void app_go_back(App *app, int unused)
{
    (void)unused;
    arrive(app, app->trail[--app->trail_length]);
}

void app_go_to_title(App *app)
{
    app->trail_length = 0;
    app_show(app, &TITLE_SCREEN);
}

bool app_play(App *app, PlayOrder order, Problem *problem)
{
    if (order.setup.mode->is_daily && order.setup.date.year == 0) {
        order.setup.date = app->host.today(app->host.context);
    }
    if (order.setup.mode->is_shuffled && !order.setup.has_seed && !app->unattended) {
        order.setup.has_seed = true;
        order.setup.seed = app->host.fresh_seed(app->host.context);
    }
    if (!play_open(&app->play, order, problem)) {
        return false;
    }
    app->chosen_game = order.game;
    app->chosen_mode = order.setup.mode;
    app->chosen_crowd = order.setup.dial > 0 ? order.setup.dial : app->chosen_crowd;
    /* One game leads to the next without lengthening the way back. */
    if (app->screen == NULL || app->screen->is_over_game) {
        app_show(app, &PLAY_SCREEN);
    } else {
        app_open(app, &PLAY_SCREEN);
    }
    return true;
}

void app_play_chosen(App *app, int level)
{
    const PlayOrder order = {
        .game = app->chosen_game,
        .setup = {.mode = app->chosen_mode,
                  .level = level,
                  .dial = app->chosen_mode->dial != NULL ? app->chosen_crowd : 0}};
    Problem problem;
    if (!app_play(app, order, &problem)) {
        banner_show(&app->banner, problem.cause, true);
    }
}

void app_open_lesson(App *app, int lecture)
{
    app->chosen_game = LESSONS[lecture - 1];
    app->chosen_mode = app->chosen_game->modes;
    app_play_chosen(app, 1);
}

void app_retry(App *app, int unused)
{
    (void)unused;
    results_record(app);
    play_restart(&app->play);
    app_show(app, &PLAY_SCREEN);
}

void app_leave_game(App *app, int unused)
{
    (void)unused;
    results_record(app);
    app->xray = false;
    if (app->trail_length > 0) {
        app_go_back(app, 0);
    } else {
        app_go_to_title(app);
    }
    if (app->screen == &MAP_SCREEN) {
        map_focus_on_level(app, app->play.run.recording.setup.level);
    }
}
