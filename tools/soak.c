/* Has bots play every game for hours, through the App: soak [HOURS [GAME]]
 *
 * It fails on a game that does not end, or on memory that grows. The sanitizers do the rest. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/catalog.h"
#include "app/screens/screens.h"
#include "formats/replay_file.h"
#include "games/bears/bears.h"
#include "games/bears/level.h"
#include "support/driver.h"
#include "support/heap.h"

enum {
    MINUTE_TICKS = 60 * TICKS_PER_SECOND,
    HOUR_TICKS = 60 * MINUTE_TICKS,
    USUAL_HOURS = 10,
    MOST_HOURS = 1000,

    DEAD_END_TICKS = 30 * MINUTE_TICKS,
    SKILLED_TURN_TICKS = 2 * MINUTE_TICKS, /* it may never lose, so the random bot takes over */
    SKILLED_PERCENT = 10,
    COSTLY_SKILLED_PERCENT = 2, /* in Bumper Bears, where it plays out each plan */
    TICKS_PER_FRAME = 251,      /* a prime, so as to meet every part of every animation */
    FRAMES_PER_XRAY = 4,
};

typedef struct {
    const Game *game;
    int hours;
    App *app;
    Date date;
    int ticks, skilled_ticks, frames;
    int games, outcomes[OUTCOME_LOST + 1];
} Soak;

/* The modes take turns, and each goes round its levels, with one player and then with two. */
static PlayOrder order_for(const Game *game, int number, Date date, BotKind bot)
{
    const Mode *const mode = &game->modes[number % game->mode_count];
    const int turn = number / game->mode_count;
    const int levels = max_int(mode->level_count, 1);
    const bool has_two = (turn % levels + turn / levels) % 2 == 1;
    return (PlayOrder){.game = game,
                       .setup = {.mode = mode,
                                 .level = 1 + turn % levels,
                                 .players = has_two ? mode_most_players(mode) : 0,
                                 .has_seed = true,
                                 .seed = (uint32_t)number,
                                 .date = date,
                                 .dial = mode->dial != NULL ? MIN_CROWD : 0},
                       .pilots = {{true, bot}, {true, bot}}};
}

static int games_to_see_every_level(const Game *game)
{
    int most_levels = 1;
    for (int i = 0; i < game->mode_count; i++) {
        most_levels = max_int(most_levels, game->modes[i].level_count);
    }
    return most_levels * game->mode_count;
}

static void begin(App *app, PlayOrder order)
{
    Problem problem;
    if (!app_play(app, order, &problem)) {
        fail_msg("%s, level %d: %s", order.setup.mode->id, order.setup.level, problem.cause);
    }
}

static void tick(Soak *soak)
{
    App *const app = soak->app;
    driver_wait(app, 1);
    soak->ticks++;
    soak->skilled_ticks += app->play.seats.bots[0].kind == BOT_SKILLED;
    if (soak->ticks % TICKS_PER_FRAME == 0) {
        app->xray = ++soak->frames % FRAMES_PER_XRAY == 0;
        app_draw(app, 0.5f);
        assert_true(app->output.frame.count > 0);
    }
}

static void play_next_game(Soak *soak)
{
    const int percent = soak->game == &BEARS_GAME ? COSTLY_SKILLED_PERCENT : SKILLED_PERCENT;
    const bool is_skilled = soak->skilled_ticks < soak->ticks / 100 * percent;
    const PlayOrder order =
        order_for(soak->game, soak->games++, soak->date, is_skilled ? BOT_SKILLED : BOT_RANDOM);
    Play *const play = &soak->app->play;
    soak->date = date_after(soak->date);
    begin(soak->app, order);
    for (int ticks = 0; ticks < DEAD_END_TICKS && app_screen(soak->app) == &PLAY_SCREEN; ticks++) {
        if (is_skilled && ticks == SKILLED_TURN_TICKS) {
            const PlayOrder random = play_order_for_bots(order.game, order.setup, BOT_RANDOM);
            play->seats = seats_make(random.pilots, &play->run.recording.setup);
        }
        tick(soak);
    }
    if (app_screen(soak->app) != &RESULTS_SCREEN) {
        fail_msg("dead end: --game %s --mode %s --level %d --players %d --seed %u --bot %s",
                 order.game->id, order.setup.mode->id, order.setup.level,
                 play->run.recording.setup.players, (unsigned)order.setup.seed,
                 bot_name(order.pilots[0].kind));
    }
    app_draw(soak->app, 1.0f);
    soak->outcomes[playthrough_status(&play->run).outcome]++;
}

/* Measured at the start of the same game each time, so the answers can be compared exactly. */
static size_t resting_bytes(const Soak *soak)
{
    begin(soak->app, order_for(soak->game, 0, soak->date, BOT_RANDOM));
    return heap_without_frame(soak->app);
}

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void games_end_and_memory_stays_level(void **state)
{
    Soak *const soak = *state;
    const clock_t start = clock();
    soak->app = app_create(driver_host());
    const size_t first_bytes = resting_bytes(soak);
    for (int hour = 1; hour <= soak->hours; hour++) {
        while (soak->ticks < hour * HOUR_TICKS) {
            play_next_game(soak);
        }
        assert_int_equal(resting_bytes(soak), first_bytes);
    }
    app_free(soak->app);
    const bool saw_all = soak->games >= games_to_see_every_level(soak->game);
    printf("%d ticks (%d skilled), %d frames, %.0f s of CPU\n"
           "%d games (%d won, %d lost) on %s; %zu bytes live after every hour\n",
           soak->ticks, soak->skilled_ticks, soak->frames, seconds_since(start), soak->games,
           soak->outcomes[OUTCOME_WON], soak->outcomes[OUTCOME_LOST],
           saw_all ? "every level" : "only some levels", first_bytes);
    assert_true(saw_all || soak->hours < USUAL_HOURS);
}

static void check_replay_stops_at_the_limit(Playthrough *run)
{
    TextBuffer file = {0};
    Replay replay;
    Problem problem;
    playthrough_write_replay(run, &file);
    if (!replay_read(text_in(&file), catalog_find, &replay, &problem)) {
        fail_msg("line %d of the replay: %s", problem.line, problem.cause);
    }
    assert_int_equal(replay.ticks, MAX_REPLAY_TICKS);
    printf("Its replay is %zu bytes\n", file.size);
    replay_free(&replay);
    text_free(&file);
}

/* A Stampede lasts for as long as no honey is put down. A pointer that never rests gives it an
 * input to record on every tick. */
static void wave_the_pointer_until(Soak *soak, int last_tick)
{
    while (soak->ticks < last_tick) {
        const Point position = {soak->ticks % CANVAS_WIDTH, soak->ticks % CANVAS_HEIGHT};
        app_handle(soak->app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = position});
        tick(soak);
    }
    assert_int_equal(soak->app->play.run.tick, last_tick);
}

static void one_game_outlasts_its_recording(void **state)
{
    Soak *const soak = *state;
    const clock_t start = clock();
    App *const app = soak->app = app_create(driver_host());
    const Setup stampede = {.mode = &BEARS_MODES[BEARS_STAMPEDE], .level = 1, .dial = MIN_CROWD};
    begin(app, (PlayOrder){.game = soak->game, .setup = stampede});
    wave_the_pointer_until(soak, MAX_REPLAY_TICKS);
    const size_t bytes_at_limit = heap_without_frame(app);
    wave_the_pointer_until(soak, MAX_REPLAY_TICKS + 10 * MINUTE_TICKS);
    assert_int_equal(heap_without_frame(app), bytes_at_limit);
    printf("%d ticks of %s, %.0f s of CPU; %zu bytes live from the limit on\n", soak->ticks,
           stampede.mode->id, seconds_since(start), bytes_at_limit);

    /* There is no recording to step back along, so the game stays as it is. */
    const Hash hash = playthrough_hash(&app->play.run);
    play_step_back(&app->play);
    assert_int_equal(playthrough_hash(&app->play.run), hash);
    check_replay_stops_at_the_limit(&app->play.run);
    app_free(app);
}

static bool passes(const char *name, CMUnitTestFunction test, const Game *game, int hours)
{
    Soak soak = {.game = game, .hours = hours, .date = {2027, 1, 1}};
    const struct CMUnitTest tests[] = {{.name = name, .test_func = test, .initial_state = &soak}};
    return cmocka_run_group_tests_name("soak", tests, NULL, NULL) == 0;
}

int main(int argc, char *argv[])
{
    int64_t hours = USUAL_HOURS;
    const Game *const only = argc > 2 ? catalog_find(argv[2]) : NULL;
    if ((argc > 1 && !text_to_integer(argv[1], 1, MOST_HOURS, &hours)) || argc > 3 ||
        (argc > 2 && (only == NULL || catalog_lecture_of(only) > 0))) {
        fputs("Usage: scripts/soak [HOURS [GAME]]\n", stderr);
        return 2;
    }
    if (heap_live_bytes() == 0) {
        fputs("The soak needs a build with sanitizers.\n", stderr);
        return EXIT_FAILURE;
    }
    int failures = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        const Game *const game = GAMES[i];
        if (only != NULL && only != game) {
            continue;
        }
        failures += !passes(game->title, games_end_and_memory_stays_level, game, (int)hours);
        if (game == &BEARS_GAME && hours * HOUR_TICKS > MAX_REPLAY_TICKS) {
            failures += !passes("One long game", one_game_outlasts_its_recording, game, 0);
        }
    }
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
