/* Nothing earned is lost, and nothing is earned twice, however a game is left. */
#include <string.h>

#include "app/results.h"
#include "arcade.h"
#include "core/array.h"
#include "support/pretend_disk.h"
#include "support/saving.h"

static const char FIRST_FILE[] = "suspended/bears-rush-1.game";
static const RecordPlace STORY = {"bears", "story", ""};

static App *open_on(PretendDisk *disk)
{
    App *const app = app_create(pretend_host(disk));
    app_go_to_title(app);
    return app;
}

static void close_window(App *app)
{
    app_handle(app, (DeviceEvent){.kind = DEVICE_QUIT});
    app_free(app);
}

static void resume(App *app)
{
    driver_choose(app, "Continue");
    assert_ptr_equal(app_screen(app), &PAUSE_SCREEN);
}

/* A bot's moves, made as a person's. */
static void play_well(App *app, Bot *bot)
{
    Sounds sounds = {0};
    play_tick(&app->play, playthrough_bot_input(&app->play.run, bot), &sounds);
    suspension_keep_stars(&app->suspension);
    app_keep_saved(app, 1000000 / TICKS_PER_SECOND);
}

static Bot bot_of(const App *app, BotKind kind)
{
    const Pilot pilots[MAX_PLAYERS] = {{true, kind}, {true, kind}};
    return seats_make(pilots, &app->play.run.recording.setup).bots[0];
}

static void start(App *app, const char *mode)
{
    const Game *const game = catalog_find("bears");
    app_start_game(app, game, (Setup){.mode = game_find_mode(game, mode), .level = 1});
}

static int score_in_rush(App *app)
{
    start(app, "rush");
    Bot bot = bot_of(app, BOT_SKILLED);
    while (playthrough_status(&app->play.run).score == 0) {
        play_well(app, &bot);
    }
    return playthrough_status(&app->play.run).score;
}

static void play_to_a_star(App *app)
{
    Bot bot = bot_of(app, BOT_SKILLED);
    while (playthrough_status(&app->play.run).stars == 0) {
        play_well(app, &bot);
    }
    assert_false(play_is_over(&app->play));
}

static const Record *rush_row(const App *app, int row)
{
    return progress_table_row(&app->store.progress, (RecordPlace){"bears", "rush", ""}, 1, row);
}

static void assert_only_score(const App *app, int score)
{
    assert_non_null(rush_row(app, 0));
    assert_int_equal(rush_row(app, 0)->score, score);
    assert_null(rush_row(app, 1));
}

static void check_mode(const Game *game, const Mode *mode, int stop_tick, bool spoils_state)
{
    PretendDisk disk = {0};
    App *const whole = driver_play((PlayOrder){.game = game, .setup = driver_small_setup(mode)});
    App *app = open_on(&disk);
    app_start_game(app, game, whole->play.run.recording.setup);
    Bot bots[] = {bot_of(whole, BOT_RANDOM), bot_of(app, BOT_RANDOM)};
    for (int tick = 0; tick < stop_tick + 70; tick++) {
        if (tick == stop_tick) {
            close_window(app);
            for (int i = 0; spoils_state && i < disk.count; i++) {
                disk.files[i].text.size -= strstr(disk.files[i].name, ".game") != NULL;
            }
            app = open_on(&disk);
            resume(app);
        }
        play_well(whole, &bots[0]);
        play_well(app, &bots[1]);
    }
    assert_int_equal(playthrough_hash(&app->play.run), playthrough_hash(&whole->play.run));
    TextBuffer replays[2] = {0};
    playthrough_write_replay(&whole->play.run, &replays[0]);
    playthrough_write_replay(&app->play.run, &replays[1]);
    assert_string_equal(replays[0].bytes, replays[1].bytes);
    text_free(&replays[0]);
    text_free(&replays[1]);
    app_free(whole);
    app_free(app);
    pretend_free(&disk);
}

static void every_mode_ends_as_if_it_had_never_stopped(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(14);
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int j = 0; j < 2 * GAMES[i]->mode_count; j++) {
            check_mode(GAMES[i], &GAMES[i]->modes[j / 2], 1 + (int)(rng_next(&rng) % 200), j % 2);
        }
    }
}

static void a_star_is_stored_on_the_tick_that_it_is_shown(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *app = open_on(&disk);
    start(app, "story");
    play_to_a_star(app);
    app_free(app); /* killed */

    app = open_on(&disk);
    const Record *const record = progress_level(&app->store.progress, STORY, 1);
    assert_non_null(record);
    TextBuffer file = {0};
    Problem problem;
    Replay replay;
    Playthrough run;
    assert_true(store_read_replay(&app->store, record->replay, &file, &problem));
    assert_true(replay_read(text_in(&file), catalog_find, &replay, &problem));
    assert_true(playthrough_rebuild(&run, &replay, &problem));
    assert_in_range(record->stars, 1, playthrough_status(&run).stars);
    playthrough_close(&run);
    replay_free(&replay);
    text_free(&file);
    app_free(app);
    pretend_free(&disk);
}

static void a_score_is_earned_only_when_the_game_is_given_up(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_on(&disk);
    const int score = score_in_rush(app);
    app->play.slowest_speed = 70;
    app_leave_game(app, 0);
    assert_null(rush_row(app, 0));
    driver_choose(app, "Bumper Bears");
    driver_choose(app, "Rush");
    driver_choose(app, "New game");
    assert_only_score(app, score);
    assert_int_equal(rush_row(app, 0)->game_speed, 70);
    assert_null(pretend_text(&disk, FIRST_FILE));
    app_free(app);
    pretend_free(&disk);
}

static void a_file_that_outlives_its_game_earns_nothing_more(void **state)
{
    (void)state;
    PretendDisk disk = {.refuses = "progress"};
    App *app = open_on(&disk);
    const int score = score_in_rush(app);
    app_retry(app, 0);
    disk.refuses = NULL;
    app_free(app); /* which saves the score */
    assert_non_null(pretend_text(&disk, FIRST_FILE));

    app = open_on(&disk);
    assert_false(driver_sees(app, "Continue"));
    assert_only_score(app, score);
    assert_null(pretend_text(&disk, FIRST_FILE));
    app_free(app);
    pretend_free(&disk);
}

static void two_copies_cannot_both_go_on_with_one_game(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const first = open_on(&disk);
    score_in_rush(first);
    app_leave_game(first, 0);
    App *const second = open_on(&disk);
    resume(first);
    driver_choose(second, "Continue");
    assert_ptr_equal(app_screen(second), &TITLE_SCREEN);
    assert_true(driver_sees(second, "another copy"));
    app_free(first);
    app_free(second);
    pretend_free(&disk);
}

static void a_long_game_outlasts_a_new_one_that_did_not_ask(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *app = open_on(&disk);
    start(app, "rush");
    Bot bot = bot_of(app, BOT_IDLE);
    while (app->play.run.tick < LONG_GAME_TICKS) {
        play_well(app, &bot);
    }
    app->play.assisted = true;
    start(app, "rush");
    close_window(app);
    app = open_on(&disk);
    resume(app);
    assert_int_equal(app->play.run.tick, LONG_GAME_TICKS);
    assert_true(app->play.assisted);
    app_free(app);
    pretend_free(&disk);
}

static void a_crash_costs_only_the_last_few_seconds_even_after_going_back(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *app = open_on(&disk);
    start(app, "rush");
    Bot bot = bot_of(app, BOT_RANDOM);
    for (int tick = 0; tick < 1000; tick++) {
        play_well(app, &bot);
        if (tick == 400) {
            playthrough_go_to_start(&app->play.run);
            while (app->play.run.tick < 130) {
                playthrough_redo(&app->play.run);
            }
        }
    }
    const int reached = app->play.run.tick;
    app_free(app);
    disk.files[0].text.size--; /* so that the inputs have to get there by themselves */
    app = open_on(&disk);
    resume(app);
    assert_in_range(app->play.run.tick, reached - 5 * TICKS_PER_SECOND, reached);
    app_free(app);
    pretend_free(&disk);
}

static void a_damaged_game_is_kept_and_named(void **state)
{
    (void)state;
    static const char *const damaged[] = {"", "rubbish", "[suspended]\nformat = 99\n[replay]\n",
                                          "[suspended]\nformat = 1\n[replay]\nformat = 2\nga"};
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        PretendDisk disk = {0};
        pretend_put(&disk, FIRST_FILE, text_of(damaged[i]));
        App *app = open_on(&disk);
        driver_wait(app, 1);
        assert_non_null(strstr(app->banner.text, FIRST_FILE));
        const int score = score_in_rush(app);
        close_window(app);
        assert_string_equal(pretend_text(&disk, FIRST_FILE), damaged[i]);
        app = open_on(&disk);
        resume(app);
        assert_int_equal(playthrough_status(&app->play.run).score, score);
        app_free(app);
        pretend_free(&disk);
    }
}

/* It may then be finished after midnight, and still count towards the streak. */
static void a_daily_resumed_on_its_own_day_is_begun_on_it(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *app = open_on(&disk);
    start(app, "daily");
    Bot bot = bot_of(app, BOT_RANDOM);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        play_well(app, &bot);
    }
    close_window(app);
    app = open_on(&disk);
    resume(app);
    assert_true(date_equals(app->play.begun_on, app->play.run.recording.setup.date));
    app_free(app);
    pretend_free(&disk);
}

/* The next run, if this one were killed now. `left` starts empty. */
static App *open_after_a_kill(const PretendDisk *disk, PretendDisk *left)
{
    for (int i = 0; i < disk->count; i++) {
        pretend_put(left, disk->files[i].name, text_in(&disk->files[i].text));
    }
    return open_on(left);
}

static void assert_a_kill_leaves_only_score(const PretendDisk *disk, int score)
{
    PretendDisk left = {0};
    App *const app = open_after_a_kill(disk, &left);
    assert_only_score(app, score);
    assert_null(slots_latest(&app->suspension.shelf, NULL));
    app_free(app);
    pretend_free(&left);
}

static void an_ended_game_s_file_stays_until_another_thread_has_saved_its_score(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_on(&disk);
    const int score = score_in_rush(app);
    app_keep_saved(app, AUTOSAVE_US);
    app->store.host.start_task = saving_hold_task;
    suspension_end(&app->suspension);
    disk.is_later_busy = true;
    app_keep_saved(app, 0);
    assert_null(app->store.saving);
    disk.is_later_busy = false;

    start(app, "rush");
    assert_string_not_equal(app->suspension.slot->name, FIRST_FILE);
    app_keep_saved(app, 0);
    assert_null(pretend_text(&disk, "progress.ini"));
    assert_a_kill_leaves_only_score(&disk, score);
    saving_run_task();
    assert_non_null(pretend_text(&disk, FIRST_FILE));
    assert_a_kill_leaves_only_score(&disk, score);
    app_keep_saved(app, 0);
    assert_null(pretend_text(&disk, FIRST_FILE));
    assert_a_kill_leaves_only_score(&disk, score);
    app_free(app);
    pretend_free(&disk);
}

static void assert_a_kill_leaves_the_star(const PretendDisk *disk, const Record *star,
                                          bool can_go_on)
{
    PretendDisk left = {0};
    App *const app = open_after_a_kill(disk, &left);
    const Record *const found = progress_level(&app->store.progress, STORY, 1);
    assert_non_null(found);
    assert_int_equal(found->stars, star->stars);
    assert_int_equal(found->replay, star->replay);
    assert_int_equal(driver_sees(app, "Continue"), can_go_on);
    app_free(app);
    pretend_free(&left);
}

static void fill_with_years_of_records(PretendDisk *disk)
{
    TextBuffer file = {0};
    for (int level = 1; level <= 2000; level++) {
        text_printf(&file, "[record]\ngame=kites\nmode=story\nlevel=%d\nstars=1\nscore=1\n", level);
    }
    pretend_put(disk, "progress.ini", text_in(&file));
    text_free(&file);
}

static void a_star_outlives_a_kill_while_another_thread_has_yet_to_save_it(void **state)
{
    (void)state;
    enum {
        MANY_RECORDS,
        SAVE_UNDER_WAY,
        CASES
    };
    for (int i = 0; i < CASES; i++) {
        PretendDisk disk = {0};
        if (i == MANY_RECORDS) {
            fill_with_years_of_records(&disk);
        }
        App *const app = open_on(&disk);
        app->store.host.start_task = saving_hold_task;
        start(app, "story");
        if (i == SAVE_UNDER_WAY) {
            store_save_settings(&app->store);
        }
        play_to_a_star(app);
        const char *const progress = pretend_text(&disk, "progress.ini");
        assert_true(progress == NULL || strstr(progress, "bears") == NULL);
        while (store_is_saving(&app->store)) {
            assert_a_kill_leaves_the_star(&disk, &app->play.record, true);
            saving_run_task();
            app_keep_saved(app, 0);
            app_keep_saved(app, 0);
        }
        assert_a_kill_leaves_the_star(&disk, &app->play.record, true);
        assert_null(strstr(pretend_text(&disk, "suspended/bears-story-1.game"), "unsaved star"));
        app_free(app);
        pretend_free(&disk);
    }
}

static void a_star_outlives_a_kill_just_after_its_game_ends(void **state)
{
    (void)state;
    for (int ends_with_it = 0; ends_with_it <= 1; ends_with_it++) {
        PretendDisk disk = {0};
        fill_with_years_of_records(&disk);
        App *const app = open_on(&disk);
        app->store.host.start_task = saving_hold_task;
        start(app, "story");
        Bot bot = bot_of(app, BOT_SKILLED);
        while (playthrough_status(&app->play.run).stars == 0) {
            play_tick(&app->play, playthrough_bot_input(&app->play.run, &bot), &(Sounds){0});
        }
        if (!ends_with_it) {
            suspension_keep_stars(&app->suspension);
        }
        app->suspension.shelf.disk.write_later = NULL; /* the kill would come first */
        suspension_end(&app->suspension);
        assert_a_kill_leaves_the_star(&disk, &app->play.record, false);
        app_free(app);
        pretend_free(&disk);
    }
}

static void the_stored_sample_has_its_unsaved_star_stored_and_can_go_on(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    TextBuffer file = check_read_file("tests/data/stored/suspended-format-1-unsaved-star.game");
    pretend_put(&disk, "suspended/bears-story-1.game", text_in(&file));
    App *const app = open_on(&disk);
    assert_int_equal(results_stars(&app->store.progress, STORY, 1), 1);
    assert_non_null(strstr(pretend_text(&disk, "progress.ini"), "stars = 1"));
    resume(app);
    assert_int_equal(playthrough_status(&app->play.run).stars, 1);
    text_free(&file);
    app_free(app);
    pretend_free(&disk);
}

static void short_games_do_not_pile_up(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_on(&disk);
    for (int game = 0; game < 3; game++) {
        score_in_rush(app);
        app_leave_game(app, 0);
    }
    int waiting = 0;
    for (int i = 0; i < app->suspension.shelf.count; i++) {
        waiting += app->suspension.shelf.slots[i].state == SLOT_WAITING;
    }
    assert_int_equal(waiting, 1);
    app_free(app);
    pretend_free(&disk);
}

static void leaving_writes_only_what_the_pause_did_not(void **state)
{
    (void)state;
    for (int pause_fails = 0; pause_fails <= 1; pause_fails++) {
        PretendDisk disk = {0};
        App *const app = open_on(&disk);
        score_in_rush(app);
        const int tick = app->play.run.tick;
        app_show(app, SCREEN_PAUSE);
        disk.refuses = pause_fails ? "" : NULL;
        app_keep_saved(app, 0);
        disk.refuses = pause_fails ? NULL : "";
        app_leave_game(app, 0);
        resume(app);
        assert_int_equal(app->play.run.tick, tick);
        app_free(app);
        pretend_free(&disk);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_ends_as_if_it_had_never_stopped),
        cmocka_unit_test(a_star_is_stored_on_the_tick_that_it_is_shown),
        cmocka_unit_test(a_score_is_earned_only_when_the_game_is_given_up),
        cmocka_unit_test(a_file_that_outlives_its_game_earns_nothing_more),
        cmocka_unit_test(two_copies_cannot_both_go_on_with_one_game),
        cmocka_unit_test(a_long_game_outlasts_a_new_one_that_did_not_ask),
        cmocka_unit_test(a_crash_costs_only_the_last_few_seconds_even_after_going_back),
        cmocka_unit_test(an_ended_game_s_file_stays_until_another_thread_has_saved_its_score),
        cmocka_unit_test(a_star_outlives_a_kill_while_another_thread_has_yet_to_save_it),
        cmocka_unit_test(a_star_outlives_a_kill_just_after_its_game_ends),
        cmocka_unit_test(the_stored_sample_has_its_unsaved_star_stored_and_can_go_on),
        cmocka_unit_test(short_games_do_not_pile_up),
        cmocka_unit_test(leaving_writes_only_what_the_pause_did_not),
        cmocka_unit_test(a_damaged_game_is_kept_and_named),
        cmocka_unit_test(a_daily_resumed_on_its_own_day_is_begun_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
