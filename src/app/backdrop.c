#include "app/backdrop.h"

static const int TICKS_BETWEEN_GAMES = 60;
static const int BACKDROP_CROWD = 500;

static void show(App *app, const Game *game, Setup setup, BotKind bot)
{
    Problem problem; /* only a player's own level can have one */
    play_open(&app->backdrop,
              (PlayOrder){.game = game, .setup = setup, .pilot = PILOT_BOT, .bot = bot}, &problem);
}

void backdrop_show_bot(App *app, const Game *game)
{
    if (app->backdrop.run.game != game || app->backdrop.bot.kind != BOT_SKILLED) {
        show(app, game,
             (Setup){.mode = game->modes,
                     .level = max_int(game->show_level, 1),
                     .dial = BACKDROP_CROWD},
             BOT_SKILLED);
    }
}

void backdrop_show_level(App *app, int level)
{
    const Setup *const shown = &app->backdrop.run.recording.setup;
    if (shown->mode != app->chosen_mode || shown->level != level ||
        app->backdrop.bot.kind != BOT_IDLE) {
        show(app, app->chosen_game, (Setup){.mode = app->chosen_mode, .level = level}, BOT_IDLE);
    }
}

void backdrop_tick(App *app)
{
    Play *const play = &app->backdrop;
    Sounds unheard = {0};
    play_tick(play, (Input){0}, &unheard);
    if (play->over_ticks > TICKS_BETWEEN_GAMES) {
        Setup next = play->run.recording.setup;
        next.seed++;
        show(app, play->run.game, next, play->bot.kind);
    }
}

void backdrop_draw(const App *app, const Look *look, Color shade, DrawList *list)
{
    Look calm = *look;
    calm.calm = true;
    list->shade = shade;
    play_draw_scene(&app->backdrop, calm, false, list);
    list->shade = COLOR_WHITE;
}
