#include "games/bears/fixture.h"
#include "support/driver.h"

static App *play_level(const char *level)
{
    return driver_play((PlayOrder){.game = &BEARS_GAME, .setup = level_setup(level, 1)});
}

static void pausing_stops_the_game_and_resuming_spends_no_pot(void **state)
{
    (void)state;
    App *const app = play_level(CROWDED_LEVEL);
    driver_tap(app, KEY_ESCAPE);
    driver_wait(app, 30);
    assert_true(driver_sees(app, "Paused"));
    driver_choose(app, "Resume");
    assert_true(driver_hears(app, "ui_select"));
    driver_wait(app, COUNTDOWN_TICKS + 5);
    assert_false(driver_sees(app, "Paused"));
    assert_int_equal(app->play.run.tick, 5);
    assert_int_equal(((const Bears *)app->play.run.state)->paws[0].pots_left, 2);
    app_free(app);
}

static void losing_focus_pauses_and_the_keys_start_again(void **state)
{
    (void)state;
    App *const app = play_level(CROWDED_LEVEL);
    const Hash start = playthrough_hash(&app->play.run);
    driver_wait(app, 30);
    app_handle(app, (DeviceEvent){.kind = DEVICE_FOCUS_LOST});
    driver_tap(app, KEY_DOWN);
    driver_tap(app, KEY_ENTER);
    assert_int_equal(playthrough_hash(&app->play.run), start);
    app_free(app);
}

static void a_win_shows_the_score_and_offers_another_go(void **state)
{
    (void)state;
    App *const app = play_level("[level]\nstars = 1 1 1\n[bears]\ncount = 1");
    driver_click(app, (Point){600, 400});
    driver_wait(app, 300);
    assert_true(driver_sees(app, "Well done!"));
    assert_true(driver_sees(app, "Score 10"));
    driver_choose(app, "Play again");
    assert_string_equal(app_screen(app)->name, "play");
    app_free(app);
}

static void a_loss_says_so_and_r_retries_at_once(void **state)
{
    (void)state;
    App *const app = play_level("[level]\npots = 1\nstars = 5 5 5\n[bears]\ncount = 5");
    driver_tap(app, KEY_SPACE);
    driver_wait(app, 500);
    assert_true(driver_sees(app, "Out of pots!"));
    driver_tap(app, KEY_R);
    assert_int_equal(app->play.run.tick, 0);
    app_free(app);
}

static void effects_and_drawing_never_change_a_hash(void **state)
{
    (void)state;
    App *const app = play_level(CROWDED_LEVEL);
    Playthrough bare = open_level(CROWDED_LEVEL, 1);
    driver_click(app, (Point){600, 400});
    for (int tick = 1; tick <= 200; tick++) {
        driver_wait(app, 1);
        app_draw(app, 0.5f);
        playthrough_step(&bare, replay_input(&app->play.run.recording, tick));
        assert_int_equal(playthrough_hash(&app->play.run), playthrough_hash(&bare));
    }
    assert_true(playthrough_status(&bare).score > 0);
    playthrough_close(&bare);
    app_free(app);
}

static void a_key_let_go_during_a_pause_does_not_stick(void **state)
{
    (void)state;
    App *const app = play_level(CROWDED_LEVEL);
    driver_key(app, KEY_LEFT, true);
    driver_wait(app, 1);
    driver_tap(app, KEY_P);
    driver_key(app, KEY_LEFT, false);
    driver_tap(app, KEY_P);
    driver_wait(app, COUNTDOWN_TICKS + 1);
    assert_int_equal(replay_input(&app->play.run.recording, 1).players[0].move.x, -MOVE_FULL);
    assert_int_equal(replay_input(&app->play.run.recording, 2).players[0].move.x, 0);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pausing_stops_the_game_and_resuming_spends_no_pot),
        cmocka_unit_test(losing_focus_pauses_and_the_keys_start_again),
        cmocka_unit_test(a_win_shows_the_score_and_offers_another_go),
        cmocka_unit_test(a_loss_says_so_and_r_retries_at_once),
        cmocka_unit_test(effects_and_drawing_never_change_a_hash),
        cmocka_unit_test(a_key_let_go_during_a_pause_does_not_stick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
