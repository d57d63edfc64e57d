#include "app/launch.h"

#include "app/best_score.h"
#include "app/catalog.h"
#include "app/pack_records.h"
#include "app/results.h"
#include "app/tales.h"
#include "formats/load.h"

/* A player's level or pack keeps its own seed, in any mode. */
static bool shuffles(const App *app, Setup choices)
{
    return choices.mode->is_shuffled && choices.level_file.bytes == NULL && !app->unattended;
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

/* For a new game and a resumed one alike. */
static void note_day_and_best(App *app)
{
    if (app->play.level_file.bytes != NULL) {
        pack_records_carry_over(&app->store, app->play.run.game, results_place(&app->play),
                                text_in(&app->play.level_file));
    }
    app->play.begun_on = app->host.today(app->host.context);
    best_score_begin(&app->play, &app->store.progress);
}

static void begin(App *app)
{
    suspension_begin(&app->suspension);
    note_day_and_best(app);
}

bool app_play(App *app, PlayOrder order, Problem *problem)
{
    if (order.setup.mode->is_daily && order.setup.date.year == 0) {
        order.setup.date = app->host.today(app->host.context);
    }
    const bool is_seed_given = order.setup.has_seed;
    if (shuffles(app, order.setup) && !is_seed_given) {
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
    app->play.is_seed_given = is_seed_given;
    begin(app);
    show_game(app);
    return true;
}

bool app_resume(App *app, Slot *slot, Problem *problem)
{
    if (!suspension_resume(&app->suspension, slot, problem)) {
        return false;
    }
    note_day_and_best(app);
    if (app_is_on(app, SCREEN_CONTINUE)) {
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
    return !slots_take_notice(shelf, problem) &&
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
        tales_introduce(app);
    }
}

void app_play_level(App *app, int level)
{
    Setup setup = play_choices(&app->play);
    setup.level = level;
    app_start_game(app, app->play.run.game, setup);
    tales_introduce(app);
}

bool app_watch(App *app, Text file, const char *owner, Problem *problem)
{
    PlayOrder order;
    if (!play_order_from_replay(file, &order, problem) || !app_play(app, order, problem)) {
        return false;
    }
    text_copy(app->play.viewer.owner, sizeof app->play.viewer.owner, owner);
    return true;
}

void app_watch_record(App *app, Record record)
{
    const char *const owner = record.name[0] != '\0' ? record.name : "Your best";
    TextBuffer file = {0};
    Problem problem;
    const bool is_playing = store_read_replay(&app->store, record.replay, &file, &problem) &&
                            (app_watch(app, text_in(&file), owner, &problem) ||
                             problem_in_file(&problem, "The replay is damaged"));
    banner_report(&app->banner, is_playing, &problem);
    text_free(&file);
}

void app_open_lesson(App *app, int lecture)
{
    const Game *const lesson = LESSONS[lecture - 1];
    app_start_game(app, lesson, (Setup){.mode = lesson->modes});
}

/* A shuffled game gets a new seed, and one from an earlier edition gets today's levels. */
static bool needs_new_deal(const App *app)
{
    const Play *const play = &app->play;
    const Setup choices = play_choices(play);
    const bool is_outdated =
        choices.level_file.bytes == NULL && play->edition < choices.mode->edition;
    return play_people(play) > 0 &&
           (is_outdated || (shuffles(app, choices) && !play->is_seed_given));
}

static bool deal_again(App *app)
{
    Play *const play = &app->play;
    const bool was_slow = play->slow_motion;
    PlayOrder order = {.game = play->run.game, .setup = play_choices(play)};
    order.setup.date = play->run.recording.setup.date;
    order.setup.one_level = play->run.recording.setup.one_level;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        order.pilots[seat] = play->seats.pilots[seat];
    }
    Problem unused; /* the same game is then played again */
    const bool dealt = app_play(app, order, &unused);
    play_set_slow_motion(play, was_slow);
    return dealt;
}

void app_retry(App *app, int unused)
{
    (void)unused;
    suspension_end(&app->suspension);
    if (!needs_new_deal(app) || !deal_again(app)) {
        play_restart(&app->play);
        begin(app);
        app_show(app, SCREEN_PLAY);
    }
}

void app_leave_game(App *app, int unused)
{
    (void)unused;
    suspension_leave(&app->suspension);
    app->xray = false;
    app_go_back(app, 0);
}

void app_quit(App *app, int unused)
{
    (void)unused;
    Problem problem;
    banner_report(&app->banner, desk_keep(&app->desk, &problem), &problem);
    const bool can_ask = !app_is_on(app, SCREEN_UNSAVED) && app->depth < MAX_OPEN_SCREENS;
    if (!open_pack_save_now(&app->pack) && can_ask) {
        app_open(app, SCREEN_UNSAVED, (Subject){.number = 1});
    } else {
        suspension_leave(&app->suspension);
        app->quit = true;
    }
}
