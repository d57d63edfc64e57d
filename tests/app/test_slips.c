/* A slip of the hand costs nothing: stray keys, practice, late presses, and coming back to play. */
#include "app/results.h"
#include "arcade.h"
#include "core/array.h"

static const DeviceEvent ACTIONS[] = {
    {.kind = DEVICE_KEY, .code = KEY_ENTER},
    {.kind = DEVICE_KEY, .code = KEY_SPACE},
    {.kind = DEVICE_PAD_BUTTON, .code = PAD_A},
    {.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .position = {540, 560}},
    {.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_RIGHT},
    {.kind = DEVICE_KEY, .code = KEY_D},
};

static App *play_mode(const char *game_id, const char *mode_id)
{
    const Game *const game = catalog_find(game_id);
    App *const app = driver_play(
        (PlayOrder){.game = game, .setup = driver_small_setup(game_find_mode(game, mode_id))});
    app->play.is_ready[0] = app->play.is_ready[1] = true;
    return app;
}

static App *open_toy(int mode)
{
    return driver_play((PlayOrder){.game = &TOY, .setup.mode = &TOY_MODES[mode]});
}

static const Record *toy_record(const App *app)
{
    const Record *const best =
        progress_table_row(&app->store.progress, (RecordPlace){"toy", "solo", ""}, 0, 0);
    assert_non_null(best);
    return best;
}

static void tap(App *app, DeviceEvent event)
{
    event.down = true;
    app_handle(app, event);
    if (event.kind == DEVICE_KEY && event.code == KEY_D) {
        app_handle(app, (DeviceEvent){.kind = DEVICE_TEXT, .text = "d"});
    }
    event.down = false;
    app_handle(app, event);
}

static void retry_is_instant_only_where_little_is_lost(void **state)
{
    (void)state;
    static const struct {
        const char *game, *mode;
        int seconds;
        bool is_instant;
    } cases[] = {
        {"bears", "story", 20, true},    {"bears", "rush", 2, true},
        {"bears", "rush", 20, false},    {"bread", "picnic", 20, false},
        {"bread", "layouts", 95, false}, {"bubbles", "versus", 1, false},
        {"bubbles", "duel", 20, false},  {"invaders", "classic", 10, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        App *const app = play_mode(cases[i].game, cases[i].mode);
        const int ticks = cases[i].seconds * TICKS_PER_SECOND;
        driver_wait(app, ticks);
        assert_false(play_is_over(&app->play));
        driver_tap(app, KEY_R);
        assert_int_equal(driver_sees(app, "to start again"), !cases[i].is_instant);
        driver_wait(app, 60);
        assert_int_equal(app->play.run.tick, cases[i].is_instant ? 60 : ticks + 60);
        driver_hold(app, KEY_R);
        assert_in_range(app->play.run.tick, 0, LONG_PRESS_TICKS);
        app_free(app);
    }
}

static void the_pause_card_asks_and_a_double_press_says_no(void **state)
{
    (void)state;
    App *const app = open_toy(1);
    driver_wait(app, 5);
    driver_tap(app, KEY_P);
    const Point start_again = point_nearest(box_center(app->menu.items[1].box));
    driver_click(app, start_again);
    assert_true(driver_sees(app, "Start again?"));
    driver_click(app, start_again);
    driver_tap(app, KEY_R);
    driver_tap(app, KEY_R);
    driver_tap(app, KEY_ENTER);
    assert_int_equal(app->play.run.tick, 5);
    driver_choose(app, "Start again");
    driver_choose(app, "Yes, start again");
    assert_int_equal(app->play.run.tick, 0);
    app_free(app);
}

static void xray_on_a_match_needs_a_hold_and_either_player_runs_on(void **state)
{
    (void)state;
    App *const app = play_mode("bubbles", "versus");
    driver_tap(app, KEY_X);
    pad_tap(app, PAD_BACK);
    driver_wait(app, 60);
    assert_false(app->xray);
    driver_hold(app, KEY_X);
    assert_true(app->xray);
    driver_tap(app, KEY_H);
    driver_tap(app, KEY_ENTER);
    assert_int_equal(next_input(app).players[1].pressed, button_bit(BUTTON_ACTION));
    app_free(app);
}

static void xray_on_a_match_against_the_rival_needs_a_hold(void **state)
{
    (void)state;
    App *const app = play_mode("bubbles", "duel");
    driver_tap(app, KEY_X);
    driver_wait(app, 60);
    assert_false(app->xray);
    driver_hold(app, KEY_X);
    assert_true(app->xray);
    app_free(app);
}

static void practice_keeps_the_points_from_before_and_says_so(void **state)
{
    (void)state;
    const Key keys[] = {KEY_PERIOD, KEY_COMMA, KEY_M, KEY_N, KEY_H};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        App *const app = open_toy(0);
        driver_tap(app, KEY_SPACE);
        driver_wait(app, 1);
        driver_tap(app, KEY_X);
        assert_false(driver_sees(app, "Practice"));
        driver_tap(app, keys[i]);
        driver_tap(app, KEY_X);
        assert_true(driver_sees(app, "Practice: 11 points kept"));
        for (int press = 0; press < 3; press++) {
            driver_tap(app, KEY_SPACE);
            driver_wait(app, 1);
        }
        driver_wait(app, 2 * UNTIL_RESULTS_TICKS);
        driver_choose(app, "Done");
        assert_true(driver_sees(app, "Practice: 11 points kept"));
        assert_int_equal(app->store.progress.count, 1);
        assert_int_equal(toy_record(app)->score, 11);
        app_free(app);
    }
}

static void practice_keeps_the_star_from_before(void **state)
{
    (void)state;
    App *const app = play_mode("bears", "story");
    Bot bot = bot_make(BOT_SKILLED, 1);
    while (playthrough_status(&app->play.run).stars == 0 && !play_is_over(&app->play)) {
        Sounds unheard = {0};
        play_tick(&app->play, playthrough_bot_input(&app->play.run, &bot), &unheard);
    }
    assert_false(play_is_over(&app->play));
    driver_tap(app, KEY_X);
    driver_tap(app, KEY_COMMA);
    assert_true(driver_sees(app, "Practice: 1 star kept"));
    const RecordPlace story = {"bears", "story", ""};
    assert_int_equal(results_stars(&app->store.progress, story, 1), 1);
    app_free(app);
}

static void inching_on_between_pauses_is_not_full_speed(void **state)
{
    (void)state;
    for (int pauses = 3; pauses <= 4; pauses++) {
        App *const app = open_toy(0);
        for (int i = 0; i < pauses; i++) {
            next_input(app);
            driver_tap(app, KEY_P);
            driver_tap(app, KEY_P);
        }
        driver_wait(app, COUNTDOWN_TICKS + UNTIL_RESULTS_TICKS);
        assert_int_equal(toy_record(app)->game_speed, pauses == 3 ? 100 : 50);
        app_free(app);
    }
}

static void tapping_through_an_ending_chooses_and_types_nothing(void **state)
{
    (void)state;
    const int gaps[] = {5, 20, 60};
    for (int i = 0; i < COUNT_OF(ACTIONS) * COUNT_OF(gaps) * 2; i++) {
        const int mode = i % 2;
        const int gap = gaps[i / 2 % COUNT_OF(gaps)];
        App *const app = open_toy(mode);
        for (int tick = 0; tick < 300; tick += gap) {
            tap(app, ACTIONS[i / 2 / COUNT_OF(gaps)]);
            driver_wait(app, gap);
            assert_true(tick < 70 || app_screen(app) != &PLAY_SCREEN);
        }
        assert_ptr_equal(app_screen(app), mode == 0 ? &NAME_SCREEN : &RESULTS_SCREEN);
        assert_string_equal(app->store.settings.name, "Teddy");
        assert_true(driver_sees(app, "Let go"));
        driver_wait(app, 70);
        driver_tap(app, KEY_ENTER);
        assert_ptr_equal(app_screen(app), mode == 0 ? &RESULTS_SCREEN : &PLAY_SCREEN);
        app_free(app);
    }
}

static void tapping_into_a_pause_leaves_it_paused(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        App *const app = open_toy(0);
        tap(app, ACTIONS[i]);
        pad_tap(app, PAD_START);
        for (int press = 0; press < 10; press++) {
            driver_wait(app, 20);
            tap(app, ACTIONS[i]);
            assert_ptr_equal(app_screen(app), &PAUSE_SCREEN);
        }
        driver_tap(app, KEY_ESCAPE);
        assert_ptr_equal(app_screen(app), &PLAY_SCREEN);
        app_free(app);
    }
}

static void steering_a_pause_card_is_not_shut_out_by_steering_it(void **state)
{
    (void)state;
    App *const app = open_toy(0);
    driver_tap(app, KEY_DOWN);
    driver_tap(app, KEY_P);
    for (int press = 0; press < 3; press++) {
        driver_wait(app, 15);
        driver_tap(app, KEY_DOWN);
    }
    assert_int_equal(app->menu.focus, 1);
    app_free(app);
}

static void a_name_is_kept_before_it_is_finished(void **state)
{
    (void)state;
    App *const app = open_toy(0);
    driver_wait(app, UNTIL_RESULTS_TICKS);
    driver_choose(app, "Z");
    assert_string_equal(toy_record(app)->name, "Z");
    driver_choose(app, "Rub out");
    assert_string_equal(toy_record(app)->name, "Teddy");
    app_free(app);
}

static bool holds_pointer(App *app)
{
    app_draw(app, 1.0f);
    return app->output.holds_pointer;
}

static void resuming_counts_down_with_the_pointer_where_it_was(void **state)
{
    (void)state;
    App *const app = open_toy(0);
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = {100, 650}});
    driver_wait(app, 1);
    assert_true(holds_pointer(app) && app->output.is_playing);
    driver_tap(app, KEY_P);
    assert_false(holds_pointer(app) || app->output.is_playing);
    driver_choose(app, "Resume");
    assert_true(holds_pointer(app) && app->output.moves_pointer);
    assert_int_equal(app->output.pointer.x, 100);
    assert_true(driver_sees(app, "3"));
    driver_tap(app, KEY_SPACE); /* too soon to be meant */
    driver_wait(app, COUNTDOWN_TICKS);
    assert_int_equal(app->play.run.tick, 1);
    const Controls controls = next_input(app).players[0];
    assert_true(controls.pointing && controls.pointer.x == 100 && controls.pointer.y == 650);
    assert_int_equal(controls.pressed, 0);
    app_free(app);
}

static void clicking_resume_leaves_the_keys_in_charge_and_a_late_press_waits(void **state)
{
    (void)state;
    App *const app = open_toy(0);
    driver_wait(app, 1);
    driver_tap(app, KEY_P);
    driver_choose(app, "Resume");
    driver_wait(app, COUNTDOWN_TICKS - 10);
    driver_tap(app, KEY_SPACE);
    const Controls controls = next_input(app).players[0];
    assert_false(controls.pointing || app->output.moves_pointer);
    assert_int_equal(controls.pressed, button_bit(BUTTON_ACTION));
    app_free(app);
}

static void lessons_bots_and_unattended_runs_have_no_count_or_hold(void **state)
{
    (void)state;
    App *const apps[] = {
        driver_play((PlayOrder){.game = LESSONS[0], .setup.mode = LESSONS[0]->modes}),
        driver_play(play_order_for_bots(&TOY, (Setup){.mode = TOY_MODES}, BOT_RANDOM)),
        open_toy(0),
    };
    apps[2]->unattended = true;
    for (int i = 0; i < COUNT_OF(apps); i++) {
        driver_tap(apps[i], KEY_P);
        driver_choose(apps[i], "Resume");
        driver_wait(apps[i], 1);
        assert_int_equal(apps[i]->play.run.tick, 1);
        assert_false(holds_pointer(apps[i]));
        app_free(apps[i]);
    }
}

static void a_game_left_running_lets_the_screen_blank(void **state)
{
    (void)state;
    App *const app = play_mode("bread", "picnic");
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = {600, 600}});
    driver_wait(app, 119 * TICKS_PER_SECOND);
    assert_true(holds_pointer(app) && app->output.is_playing);
    driver_wait(app, TICKS_PER_SECOND);
    assert_false(holds_pointer(app) || app->output.is_playing);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(retry_is_instant_only_where_little_is_lost),
        cmocka_unit_test(the_pause_card_asks_and_a_double_press_says_no),
        cmocka_unit_test(xray_on_a_match_needs_a_hold_and_either_player_runs_on),
        cmocka_unit_test(xray_on_a_match_against_the_rival_needs_a_hold),
        cmocka_unit_test(practice_keeps_the_points_from_before_and_says_so),
        cmocka_unit_test(practice_keeps_the_star_from_before),
        cmocka_unit_test(inching_on_between_pauses_is_not_full_speed),
        cmocka_unit_test(tapping_through_an_ending_chooses_and_types_nothing),
        cmocka_unit_test(tapping_into_a_pause_leaves_it_paused),
        cmocka_unit_test(steering_a_pause_card_is_not_shut_out_by_steering_it),
        cmocka_unit_test(a_name_is_kept_before_it_is_finished),
        cmocka_unit_test(resuming_counts_down_with_the_pointer_where_it_was),
        cmocka_unit_test(clicking_resume_leaves_the_keys_in_charge_and_a_late_press_waits),
        cmocka_unit_test(lessons_bots_and_unattended_runs_have_no_count_or_hold),
        cmocka_unit_test(a_game_left_running_lets_the_screen_blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
