/* Editions, the score to beat, floating numbers, and what starting again deals. */
#include <stdio.h>
#include <string.h>

#include "app/results.h"
#include "arcade.h"
#include "formats/load.h"
#include "support/pretend_disk.h"

#define OLD_PLAYER "tests/data/stored/0.1.0/player/"

static const RecordPlace STORY = {"bears", "story", ""};
static const RecordPlace RUSH = {"bears", "rush", ""};

static void put_file(PretendDisk *disk, const char *name, const char *path)
{
    static char bytes[1 << 17];
    FILE *const file = fopen(path, "rb");
    assert_non_null(file);
    pretend_put(disk, name, (Text){bytes, fread(bytes, 1, sizeof bytes, file)});
    assert_true(feof(file));
    fclose(file);
}

static App *open_old_player(PretendDisk *disk)
{
    put_file(disk, "progress.ini", OLD_PLAYER "progress.ini");
    put_file(disk, "replays/3d91183be9af373f.replay", OLD_PLAYER "replays/3d91183be9af373f.replay");
    App *const app = app_create(pretend_host(disk));
    app_go_to_title(app);
    return app;
}

static Setup bears_setup(const char *mode)
{
    return (Setup){.mode = game_find_mode(GAMES[0], mode)};
}

static void earlier_scores_have_their_own_table_and_their_replays(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_old_player(&disk);
    Record newer = {.game = "bears", .mode = "rush", .edition = 1, .score = 123};
    assert_true(store_add_result(&app->store, &newer, text_of("a replay")));
    app_start_game(app, GAMES[0], bears_setup("rush"));
    assert_int_equal(app->play.score_to_beat, 123);
    app_open(app, SCREEN_SCORES, (Subject){.game = GAMES[0]});
    driver_choose(app, "Rush");
    assert_true(driver_sees(app, "123"));
    assert_false(driver_sees(app, "4970"));
    driver_choose(app, "Earlier scores");
    assert_true(driver_sees(app, "4970"));
    assert_false(driver_sees(app, "123"));
    driver_choose(app, "Watch");
    assert_true(app->play.is_replay);
    app_free(app);
    pretend_free(&disk);
}

static void stars_outlast_an_edition_and_its_score_is_not_the_one_to_beat(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *app = open_old_player(&disk);
    app_start_game(app, GAMES[0], bears_setup("story"));
    assert_int_equal(app->play.score_to_beat, 0);
    Record newer = {
        .game = "bears", .mode = "story", .edition = 1, .level = 1, .stars = 1, .score = 5};
    assert_true(store_add_result(&app->store, &newer, text_of("a replay")));
    app_free(app);
    app = app_create(pretend_host(&disk));
    assert_int_equal(results_stars(&app->store.progress, STORY, 1), 3);
    assert_int_equal(progress_level_in(&app->store.progress, STORY, 1, 1)->score, 5);
    assert_int_equal(progress_level_in(&app->store.progress, STORY, 0, 1)->score, 1780);
    app_free(app);
    pretend_free(&disk);
}

static void progress_of_format_3_opens_whole_and_is_written_the_same(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    put_file(&disk, "sample", "tests/data/stored/progress-format-3.ini");
    Progress progress = {0};
    Problem problem;
    assert_true(progress_read(text_of(pretend_text(&disk, "sample")), &progress, &problem));
    assert_true(progress.records[0].is_off_day);
    assert_int_equal(progress_level_in(&progress, STORY, 1, 4)->score, 300);
    TextBuffer written = {0};
    progress_write(&progress, &written);
    assert_string_equal(written.bytes, pretend_text(&disk, "sample"));
    text_free(&written);
    progress_free(&progress);
    pretend_free(&disk);
}

static void check_edition_on_resuming(bool has_other_level, int edition)
{
    PretendDisk disk = {0};
    App *const app = app_create(pretend_host(&disk));
    Setup setup = bears_setup("rush");
    Problem problem;
    assert_true(setup_load_levels(&setup, GAMES[0], &problem));
    ((BearsLevel *)setup.levels.items)->time_limit_seconds += has_other_level;
    app_start_game(app, GAMES[0], setup);
    levels_free(&setup.levels);
    Bot bot = bot_make(BOT_SKILLED, 1);
    while (playthrough_status(&app->play.run).score == 0 && !play_is_over(&app->play)) {
        play_tick(&app->play, playthrough_bot_input(&app->play.run, &bot), &(Sounds){0});
    }
    app_leave_game(app, 0);
    assert_true(app_resume_latest(app, &problem));
    app_retry(app, 0);
    assert_non_null(progress_table_row(&app->store.progress, RUSH, edition, 0));
    assert_null(progress_table_row(&app->store.progress, RUSH, 1 - edition, 0));
    assert_int_equal(app->play.edition, 1);
    assert_true(playthrough_has_current_levels(&app->play.run));
    app_free(app);
    pretend_free(&disk);
}

static void a_game_suspended_under_other_levels_counts_with_the_earlier_edition(void **state)
{
    (void)state;
    check_edition_on_resuming(true, 0);
    check_edition_on_resuming(false, 1);
}

static void the_best_is_shown_and_beaten_only_by_a_higher_score(void **state)
{
    (void)state;
    App *const app = open_title();
    progress_add(&app->store.progress, &(Record){.game = "toy", .mode = "solo", .score = 11});
    play_toy(app);
    driver_tap(app, KEY_SPACE);
    driver_wait(app, 2);
    assert_true(driver_sees(app, "BEST") && driver_sees(app, "11"));
    assert_false(driver_sees(app, "BEATEN"));
    driver_tap(app, KEY_SPACE);
    driver_wait(app, 1);
    assert_true(driver_sees(app, "BEATEN") && driver_hears(app, "star"));
    driver_wait(app, 1);
    assert_false(driver_hears(app, "star"));
    driver_tap(app, KEY_R);
    assert_true(driver_sees(app, "BEST") && driver_sees(app, "12"));
    app_free(app);
}

static void each_game_has_its_own_word_for_a_level(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"bears", "Level 2"}, {"invaders", "Wave 2"}, {"bread", "Layout 2"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Game *const game = catalog_find(cases[i][0]);
        App *const app = open_title();
        app_open(app, SCREEN_SCORES, (Subject){.game = game});
        driver_choose(app, game_mapped_mode(game)->title);
        assert_true(driver_sees(app, cases[i][1]));
        app_free(app);
    }
}

static void score_at(App *app, float x, int points)
{
    static const EventKind kind = {.name = "score"};
    Event event = {.kind = &kind, .position = {x, 400}, .points = points};
    effects_start(&app->play.effects, &(Events){&event, 1, 1}, view_whole_canvas(), &(Sounds){0});
}

static void numbers_close_in_place_and_time_become_one(void **state)
{
    (void)state;
    App *const app = open_title();
    play_toy(app);
    for (int i = 0; i < 3; i++) { /* for longer than one number lasts */
        score_at(app, 300.0f + 40.0f * (float)i, 10 + 10 * i);
        for (int tick = 0; tick < 25; tick++) {
            effects_tick(&app->play.effects);
        }
    }
    score_at(app, 900.0f, 7);
    score_at(app, 300.0f, -5);
    assert_true(driver_sees(app, "+60") && driver_sees(app, "+7") && driver_sees(app, "-5"));
    assert_false(driver_sees(app, "+30"));
    for (int tick = 0; tick < 25; tick++) {
        effects_tick(&app->play.effects);
    }
    score_at(app, 300.0f, 4);
    assert_true(driver_sees(app, "+60") && driver_sees(app, "+4"));
    app_free(app);
}

static uint32_t count_up(void *seed)
{
    return ++*(uint32_t *)seed;
}

static void starting_again_deals_a_new_seed_unless_one_was_given(void **state)
{
    (void)state;
    int shuffled_modes = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        for (const Mode *mode = GAMES[i]->modes; mode < GAMES[i]->modes + GAMES[i]->mode_count;
             mode++) {
            for (int given = 0; mode->is_shuffled && given <= 1; given++) {
                uint32_t seed = 100;
                Host host = driver_host();
                host.context = &seed;
                host.fresh_seed = count_up;
                App *const app = app_create(host);
                app_start_game(app, GAMES[i], (Setup){.mode = mode, .has_seed = given, .seed = 7});
                driver_hold(app, KEY_R);
                assert_int_equal(app->play.run.recording.setup.seed, given ? 7 : 102);
                assert_int_equal(app->depth, 1);
                app_free(app);
                shuffled_modes += given;
            }
        }
    }
    assert_true(shuffled_modes >= 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(earlier_scores_have_their_own_table_and_their_replays),
        cmocka_unit_test(stars_outlast_an_edition_and_its_score_is_not_the_one_to_beat),
        cmocka_unit_test(progress_of_format_3_opens_whole_and_is_written_the_same),
        cmocka_unit_test(a_game_suspended_under_other_levels_counts_with_the_earlier_edition),
        cmocka_unit_test(the_best_is_shown_and_beaten_only_by_a_higher_score),
        cmocka_unit_test(each_game_has_its_own_word_for_a_level),
        cmocka_unit_test(numbers_close_in_place_and_time_become_one),
        cmocka_unit_test(starting_again_deals_a_new_seed_unless_one_was_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
