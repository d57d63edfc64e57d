#include "app/backdrop.h"

#include "app/play_draw.h"

static const int TICKS_BETWEEN_GAMES = 60;
static const int DIAL_PERCENT = 20; /* of the way along its slider, where a game is light to run */

static void show(Play *backdrop, const Game *game, Setup setup, BotKind bot)
{
    Problem problem; /* the player is told of it on starting that game */
    play_open(backdrop, play_order_for_bots(game, setup, bot), &problem);
}

static bool is_showing(const Play *backdrop, const Mode *mode, BotKind bot)
{
    return backdrop->run.recording.setup.mode == mode && backdrop->seats.pilots[0].kind == bot;
}

void backdrop_show_bot(Play *backdrop, const Game *game, const Mode *mode)
{
    Setup setup = {.mode = mode, .level = mode == game->modes ? game->show_level : 1};
    if (mode->dial != NULL) {
        setup.dial = mode->dial->stops[(mode->dial->stop_count - 1) * DIAL_PERCENT / 100];
    }
    if (!is_showing(backdrop, mode, BOT_SKILLED)) {
        show(backdrop, game, setup, BOT_SKILLED);
    }
}

void backdrop_show_level(Play *backdrop, const Game *game, const Mode *mode, int level)
{
    if (!is_showing(backdrop, mode, BOT_IDLE) || backdrop->run.recording.setup.level != level) {
        show(backdrop, game, (Setup){.mode = mode, .level = level}, BOT_IDLE);
    }
}

void backdrop_tick(Play *backdrop)
{
    if (backdrop->run.game == NULL) {
        return;
    }
    Sounds unheard = {0};
    play_tick(backdrop, (Input){0}, &unheard);
    if (backdrop->over_ticks > TICKS_BETWEEN_GAMES) {
        Setup next = play_choices(backdrop);
        next.has_seed = true;
        next.seed = backdrop->run.recording.setup.seed + 1;
        show(backdrop, backdrop->run.game, next, backdrop->seats.pilots[0].kind);
    }
}

void backdrop_draw(const Play *backdrop, const Look *look, Color shade, DrawList *list)
{
    if (backdrop->run.game == NULL) {
        draw_box(list, list->view.clip, 0.0f, COLOR_MIDNIGHT);
        return;
    }
    Look calm = *look;
    calm.calm = true;
    list->shade = shade;
    play_draw_scene(backdrop, calm, false, list);
    list->shade = COLOR_WHITE;
}
