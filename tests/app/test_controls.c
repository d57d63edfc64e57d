/* Options, keys, prompts and pausing, as a player meets them. */
#include "app/prompts.h"
#include "arcade.h"

static App *open_toy(void)
{
    App *const app = open_title();
    play_toy(app);
    return app;
}

static App *open_options(void)
{
    App *const app = open_title();
    driver_choose(app, "Options");
    return app;
}

static void buttons_held_through_a_pause_are_still_held(void **state)
{
    (void)state;
    const DeviceEvent presses[] = {
        {.kind = DEVICE_KEY, .code = KEY_SPACE, .down = true},
        {.kind = DEVICE_PAD_BUTTON, .code = PAD_A, .down = true},
        {.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true, .position = {600, 400}},
    };
    for (int i = 0; i < COUNT_OF(presses); i++) {
        App *const app = open_toy();
        app_handle(app, presses[i]);
        driver_wait(app, 1);
        driver_tap(app, KEY_P);
        driver_wait(app, TICKS_PER_SECOND);
        driver_key(app, KEY_LEFT, true);
        driver_tap(app, KEY_ENTER);
        const Controls controls = next_input(app).players[0];
        assert_int_equal(controls.held, button_bit(BUTTON_ACTION));
        assert_int_equal(controls.pressed, 0);
        assert_int_equal(controls.move.x, -MOVE_FULL);
        app_free(app);
    }
}

static void the_press_that_resumes_does_not_act_in_the_game(void **state)
{
    (void)state;
    const DeviceEvent presses[] = {
        {.kind = DEVICE_KEY, .code = KEY_SPACE, .down = true},
        {.kind = DEVICE_PAD_BUTTON, .code = PAD_A, .down = true},
        {.kind = DEVICE_PAD_BUTTON, .code = PAD_B, .down = true},
        {.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true, .position = {640, 310}},
        {.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_RIGHT, .down = true},
    };
    for (int i = 0; i < COUNT_OF(presses); i++) {
        App *const app = open_toy();
        driver_tap(app, KEY_P);
        app_handle(app, presses[i]);
        assert_ptr_equal(app_screen(app), &PLAY_SCREEN);
        const Controls controls = next_input(app).players[0];
        assert_int_equal(controls.held | controls.pressed, 0);
        app_free(app);
    }
}

static void a_key_held_as_the_focus_goes_does_not_stick(void **state)
{
    (void)state;
    App *const app = open_toy();
    driver_key(app, KEY_SPACE, true);
    app_handle(app, (DeviceEvent){.kind = DEVICE_FOCUS_LOST});
    driver_wait(app, TICKS_PER_SECOND);
    driver_choose(app, "Resume");
    assert_int_equal(next_input(app).players[0].held, 0);
    app_free(app);
}

static void a_stick_still_pushed_from_the_game_leaves_the_focus_on_resume(void **state)
{
    (void)state;
    App *const app = open_toy();
    app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_STICK, .position = {0, 100}});
    pad_tap(app, PAD_START);
    app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_STICK, .position = {3, 97}});
    driver_wait(app, 60);
    assert_string_equal(app->menu.items[app->menu.focus].label, "Resume");
    app_free(app);
}

static void a_held_d_pad_repeats_though_the_stick_drifts(void **state)
{
    (void)state;
    App *const app = open_options();
    pad_button(app, 0, PAD_LEFT, true);
    app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_STICK, .position = {3, 2}});
    driver_wait(app, 120);
    assert_int_equal(app->store.settings.music_volume, 0);
    app_free(app);
}

static void losing_focus_or_the_controller_pauses_unless_unattended(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        App *const app = open_toy();
        app->unattended = i >= 2;
        app_handle(app, (DeviceEvent){.kind = i % 2 ? DEVICE_FOCUS_LOST : DEVICE_PAD_REMOVED});
        assert_ptr_equal(app_screen(app), app->unattended ? &PLAY_SCREEN : &PAUSE_SCREEN);
        app_free(app);
    }
}

static void alt_enter_changes_fullscreen_and_chooses_nothing(void **state)
{
    (void)state;
    App *const app = open_title();
    driver_key(app, KEY_LEFT_ALT, true);
    driver_tap(app, KEY_ENTER);
    assert_true(app->output.fullscreen);
    driver_tap(app, KEY_KEYPAD_ENTER);
    assert_false(app->output.fullscreen);
    assert_ptr_equal(app_screen(app), &TITLE_SCREEN);
    driver_key(app, KEY_LEFT_ALT, false);
    driver_tap(app, KEY_ENTER);
    assert_ptr_equal(app_screen(app), &GAME_SCREEN);
    app_free(app);
}

static void the_volumes_and_fullscreen_reach_the_output(void **state)
{
    (void)state;
    App *const app = open_options();
    for (int i = 0; i < 11; i++) {
        driver_tap(app, KEY_LEFT);
    }
    driver_tap(app, KEY_DOWN);
    for (int i = 0; i < 11; i++) {
        driver_tap(app, KEY_RIGHT);
    }
    driver_tap(app, KEY_LEFT);
    driver_choose(app, "Fullscreen");
    app_draw(app, 1.0f);
    assert_int_equal(app->output.music_volume, 0);
    assert_int_equal(app->output.effects_volume, 90);
    assert_true(app->output.fullscreen);
    app_free(app);
}

static void game_speed_slows_play_and_not_the_menus(void **state)
{
    (void)state;
    App *const app = open_options();
    driver_choose(app, "Game speed");
    assert_int_equal(app_speed(app), 100);
    play_toy(app);
    assert_int_equal(app_speed(app), 90);
    app_free(app);
}

/* The frame just after a bang, with this option changed. */
static App *bang_with(const char *option)
{
    App *const app = open_options();
    driver_choose(app, option);
    play_toy(app);
    driver_tap(app, KEY_SPACE);
    driver_wait(app, 2);
    app_draw(app, 1.0f);
    return app;
}

static bool is_shaken(const App *app)
{
    const DrawItem *const word = &app->output.frame.items[0];
    assert_string_equal(draw_list_text(&app->output.frame, word), "Toy");
    return vec2_length(vec2_subtract(word->label.position, (Vec2){100, 100})) > 0.0f;
}

static void shake_and_flashes_can_each_be_turned_off(void **state)
{
    (void)state;
    App *const usual = bang_with("Music");
    App *const steady = bang_with("Screen shake");
    App *const calm = bang_with("Reduced flashing");
    assert_true(is_shaken(usual));
    assert_false(is_shaken(steady));
    assert_true(calm->output.frame.count < usual->output.frame.count);
    app_free(usual);
    app_free(steady);
    app_free(calm);
}

static void a_bots_game_is_the_same_whatever_the_options(void **state)
{
    (void)state;
    for (int i = 0; i < GAME_COUNT; i++) {
        const PlayOrder order = {.game = GAMES[i],
                                 .setup = driver_small_setup(GAMES[i]->modes),
                                 .pilots = {{true, BOT_RANDOM}, {true, BOT_RANDOM}}};
        App *const loud = driver_play(order);
        App *const quiet = driver_play(order);
        Settings *const settings = &quiet->store.settings;
        settings->music_volume = 0;
        settings->effects_volume = 0;
        settings->screen_shake = false;
        settings->reduced_flashing = true;
        for (int tick = 0; tick < 600; tick++) {
            driver_wait(loud, 1);
            driver_wait(quiet, 1);
            app_draw(loud, 0.5f);
            app_draw(quiet, 0.5f);
            assert_int_equal(playthrough_hash(&loud->play.run), playthrough_hash(&quiet->play.run));
        }
        app_free(loud);
        app_free(quiet);
    }
}

static App *ask_for_action_key(void)
{
    App *const app = open_options();
    driver_choose(app, "Change keys");
    driver_choose(app, "Key 44");
    return app;
}

static void a_rebound_key_plays_and_the_old_one_does_not(void **state)
{
    (void)state;
    App *const app = ask_for_action_key();
    driver_tap(app, KEY_BACKSPACE);
    play_toy(app);
    driver_tap(app, KEY_SPACE);
    assert_int_equal(next_input(app).players[0].pressed, 0);
    driver_tap(app, KEY_BACKSPACE);
    assert_int_equal(next_input(app).players[0].pressed, button_bit(BUTTON_ACTION));
    assert_string_equal(prompt_for_button(app_prompter(app), BUTTON_ACTION).text, "Key 42");
    app_free(app);
}

static void taking_a_key_in_use_swaps_the_two_until_a_reset(void **state)
{
    (void)state;
    App *const app = ask_for_action_key();
    const Bindings *const bindings = &app->store.settings.bindings;
    driver_tap(app, KEY_UP);
    assert_int_equal(bindings->keys[0][BIND_ACTION], KEY_UP);
    assert_int_equal(bindings->keys[1][BIND_UP], KEY_SPACE);
    driver_choose(app, "Reset keys");
    assert_int_equal(bindings->keys[0][BIND_ACTION], KEY_SPACE);
    assert_int_equal(bindings->keys[1][BIND_UP], KEY_UP);
    app_free(app);
}

static void reserved_keys_are_refused_and_escape_cancels(void **state)
{
    (void)state;
    const Key reserved[] = {KEY_P,     KEY_R,   KEY_X,        KEY_TAB,
                            KEY_COMMA, KEY_F11, KEY_LEFT_ALT, KEY_NONE};
    App *const app = ask_for_action_key();
    for (int i = 0; i < COUNT_OF(reserved); i++) {
        driver_tap(app, reserved[i]);
        assert_ptr_equal(app_screen(app), &KEY_PRESS_SCREEN);
    }
    assert_true(driver_sees(app, "keeps that key"));
    driver_tap(app, KEY_ESCAPE);
    assert_ptr_equal(app_screen(app), &KEYS_SCREEN);
    assert_int_equal(app->store.settings.bindings.keys[0][BIND_ACTION], KEY_SPACE);
    app_free(app);
}

static void prompts_follow_the_device_but_not_a_drifting_stick(void **state)
{
    (void)state;
    App *const app = open_options();
    assert_true(driver_sees(app, "Right click"));
    pad_tap(app, PAD_DOWN);
    assert_true(driver_sees(app, "Pad A"));
    driver_tap(app, KEY_DOWN);
    app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_STICK, .position = {10, 10}});
    assert_true(driver_sees(app, "Esc"));
    assert_false(driver_sees(app, "Pad A"));
    app_free(app);
}

static void two_players_devices_are_kept_apart(void **state)
{
    (void)state;
    App *const app = driver_play((PlayOrder){.game = &TOY, .setup.mode = &TOY_MODES[1]});
    driver_tap(app, KEY_A);
    driver_tap(app, KEY_RIGHT);
    driver_click(app, (Point){600, 400});
    Input input = next_input(app);
    assert_int_equal(input.players[0].move.x, -MOVE_FULL);
    assert_int_equal(input.players[1].move.x, MOVE_FULL);
    assert_int_equal(input.players[0].pressed, button_bit(BUTTON_ACTION));
    assert_int_equal(input.players[1].pressed, 0);

    /* A lone controller is the second player's, and stays so when another is plugged in. */
    for (int pad = 0; pad < 2; pad++) {
        app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_ADDED, .pad = pad});
        pad_tap(app, PAD_A);
        input = next_input(app);
        assert_int_equal(input.players[1].pressed, button_bit(BUTTON_ACTION));
        assert_int_equal(input.players[0].pressed, 0);
    }
    app_free(app);
}

static void a_controller_that_drops_out_pauses_the_match_and_leaves_its_seat_empty(void **state)
{
    (void)state;
    App *const app = driver_play((PlayOrder){.game = &TOY, .setup.mode = &TOY_MODES[1]});
    app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_ADDED, .pad = 0});
    app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_ADDED, .pad = 1});
    driver_wait(app, 1);
    app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_REMOVED, .pad = 1});
    assert_ptr_equal(app_screen(app), &PAUSE_SCREEN);
    assert_true(driver_sees(app, "Player 2's controller is unplugged"));
    pad_tap(app, PAD_X);
    assert_int_equal(app->devices.pads[0].seat, 0);
    app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_ADDED, .pad = 1});
    assert_true(driver_sees(app, "Player 2's controller is connected"));
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_held_through_a_pause_are_still_held),
        cmocka_unit_test(the_press_that_resumes_does_not_act_in_the_game),
        cmocka_unit_test(a_key_held_as_the_focus_goes_does_not_stick),
        cmocka_unit_test(a_stick_still_pushed_from_the_game_leaves_the_focus_on_resume),
        cmocka_unit_test(a_held_d_pad_repeats_though_the_stick_drifts),
        cmocka_unit_test(losing_focus_or_the_controller_pauses_unless_unattended),
        cmocka_unit_test(alt_enter_changes_fullscreen_and_chooses_nothing),
        cmocka_unit_test(the_volumes_and_fullscreen_reach_the_output),
        cmocka_unit_test(game_speed_slows_play_and_not_the_menus),
        cmocka_unit_test(shake_and_flashes_can_each_be_turned_off),
        cmocka_unit_test(a_bots_game_is_the_same_whatever_the_options),
        cmocka_unit_test(a_rebound_key_plays_and_the_old_one_does_not),
        cmocka_unit_test(taking_a_key_in_use_swaps_the_two_until_a_reset),
        cmocka_unit_test(reserved_keys_are_refused_and_escape_cancels),
        cmocka_unit_test(prompts_follow_the_device_but_not_a_drifting_stick),
        cmocka_unit_test(two_players_devices_are_kept_apart),
        cmocka_unit_test(a_controller_that_drops_out_pauses_the_match_and_leaves_its_seat_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
