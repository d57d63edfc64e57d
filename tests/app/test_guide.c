/* How long the aiming guide is, and which scores are marked for having had all of it. */
#include <stdio.h>
#include <string.h>

#include "arcade.h"
#include "support/pretend_disk.h"

static void start_puzzle(App *app, Guide wanted)
{
    const Game *const game = catalog_find("bubbles");
    app->store.settings.guide = (int)wanted;
    app_start_game(app, game, (Setup){.mode = game_find_mode(game, "puzzle"), .level = 1});
    driver_wait(app, 2);
}

static App *open_on(PretendDisk *disk)
{
    App *const app = app_create(pretend_host(disk));
    app_go_to_title(app);
    return app;
}

static void the_shorter_of_the_levels_and_the_players_decides_the_mark(void **state)
{
    (void)state;
    static const struct {
        const char *offered;
        Guide wanted;
        bool has_xray, is_marked;
    } cases[] = {
        {"full", GUIDE_FULL, false, true},   {"full", GUIDE_BOUNCE, false, false},
        {"full", GUIDE_SHORT, false, false}, {"bounce", GUIDE_FULL, false, false},
        {"short", GUIDE_FULL, false, false}, {"short", GUIDE_SHORT, true, true},
    };
    const Game *const game = catalog_find("bubbles");
    App *const app = open_title();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char level[80];
        snprintf(level, sizeof level, "[level]\nrandom rows = 2\nguide = %s\n", cases[i].offered);
        app->store.settings.guide = (int)cases[i].wanted;
        play_order(
            app, (PlayOrder){.game = game,
                             .setup = {.mode = game->modes, .level_file = {level, strlen(level)}}});
        app->xray = cases[i].has_xray;
        driver_wait(app, 2);
        assert_int_equal(app->play.had_full_guide, cases[i].is_marked);
    }
    play_toy(app);
    app->store.settings.guide = GUIDE_FULL;
    driver_wait(app, 2);
    assert_false(app->play.had_full_guide);
    app_free(app);
}

static void a_moment_of_the_full_guide_outlasts_suspending_and_closing(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *app = open_on(&disk);
    start_puzzle(app, GUIDE_FULL);
    app->store.settings.guide = GUIDE_SHORT;
    store_save_settings(&app->store);
    pad_tap(app, PAD_A);
    driver_wait(app, 60);
    app_handle(app, (DeviceEvent){.kind = DEVICE_QUIT});
    app_free(app);

    app = open_on(&disk);
    assert_int_equal(app->store.settings.guide, GUIDE_SHORT);
    driver_choose(app, "Continue");
    driver_choose(app, "Resume");
    driver_wait(app, app->countdown.ticks_left);
    win_as_the_bot(app);
    assert_true(driver_sees(app, "A new high score!"));
    assert_true(driver_sees(app, "Full guide: the aiming dots"));
    app_free(app);

    app = open_on(&disk);
    app_open(app, SCREEN_SCORES, (Subject){.game = catalog_find("bubbles")});
    assert_true(driver_sees(app, "with the full guide"));
    app_free(app);
    pretend_free(&disk);
}

static void starting_again_with_a_short_guide_is_not_marked(void **state)
{
    (void)state;
    App *const app = open_title();
    start_puzzle(app, GUIDE_FULL);
    app->store.settings.guide = GUIDE_SHORT;
    app_retry(app, 0);
    driver_wait(app, 2);
    win_as_the_bot(app);
    assert_true(app->play.is_best);
    assert_false(app->play.record.had_full_guide);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shorter_of_the_levels_and_the_players_decides_the_mark),
        cmocka_unit_test(a_moment_of_the_full_guide_outlasts_suspending_and_closing),
        cmocka_unit_test(starting_again_with_a_short_guide_is_not_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
