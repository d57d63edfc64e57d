/* Stampede as a player meets it: the slider, each device, replays, and the figures under F3. */
#include "arcade.h"
#include "formats/load.h"
#include "formats/replay_file.h"
#include "games/bears/bears.h"
#include "games/bears/rules.h"
#include "save/suspended_file.h"

typedef enum {
    MOUSE,
    KEYBOARD,
    PAD
} Device;

enum {
    CROWD = 600,
    ZOOMING_TICKS = 40,
};

static App *play_crowd(void)
{
    return driver_play(
        (PlayOrder){.game = &BEARS_GAME,
                    .setup = {.mode = &BEARS_MODES[BEARS_STAMPEDE], .level = 1, .dial = CROWD}});
}

static const Bears *game_of(const App *app)
{
    return app->play.run.state;
}

static void zoom_in(App *app, Device device)
{
    if (device == MOUSE) {
        app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_WHEEL, .code = 1});
    } else if (device == KEYBOARD) {
        driver_tap(app, KEY_EQUALS);
    } else {
        pad_tap(app, PAD_RIGHT_SHOULDER);
    }
    driver_wait(app, ZOOMING_TICKS);
}

static void aim_off_center(App *app, Device device)
{
    if (device == MOUSE) {
        app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = {900, 300}});
    }
    for (int tick = 0; tick < 20; tick++) {
        if (device == KEYBOARD) {
            driver_tap(app, KEY_LEFT);
        } else if (device == PAD) {
            pad_tap(app, PAD_UP);
        }
        driver_wait(app, 1);
    }
}

static void press_action(App *app, Device device)
{
    if (device == MOUSE) {
        driver_click(app, (Point){900, 300});
    } else if (device == KEYBOARD) {
        driver_tap(app, KEY_SPACE);
    } else {
        pad_tap(app, PAD_A);
    }
    driver_wait(app, 1);
}

/* Judged on the canvas, by trying every bear. */
static const Bear *bear_nearest_the_cursor(const App *app)
{
    const Bears *const game = game_of(app);
    const View view = playthrough_view(&app->play.run, 1.0f);
    const Bear *nearest = NULL;
    float least = (float)CANVAS_WIDTH;
    for (int i = 0; i < game->bear_count; i++) {
        const Vec2 shown = view_to_canvas(view, game->bears[i].sprite.body.center);
        if (vec2_distance(shown, game->paws[0].cursor.position) < least) {
            least = vec2_distance(shown, game->paws[0].cursor.position);
            nearest = &game->bears[i];
        }
    }
    return nearest;
}

static void every_device_zooms_and_lights_the_bear_under_the_cursor(void **state)
{
    (void)state;
    for (Device device = MOUSE; device <= PAD; device++) {
        float last_scale = 0.0f;
        for (int zooms = 0; zooms <= 4; zooms += 2) {
            App *const app = play_crowd();
            for (int i = 0; i < 3; i++) {
                driver_tap(app, KEY_MINUS);
                driver_wait(app, ZOOMING_TICKS);
            }
            aim_off_center(app, device);
            for (int i = 0; i < zooms; i++) {
                zoom_in(app, device);
            }
            press_action(app, device);
            assert_true(vec2_distance(game_of(app)->paws[0].cursor.position, (Vec2){640, 396}) >
                        100.0f);
            assert_int_equal(bear_nearest_the_cursor(app)->fuse_ticks, FUSE_TICKS);
            assert_true(game_of(app)->camera.scale > 1.5f * last_scale);
            last_scale = game_of(app)->camera.scale;
            app_free(app);
        }
    }
}

static void a_replay_keeps_the_crowd_and_the_camera(void **state)
{
    (void)state;
    App *const app = play_crowd();
    aim_off_center(app, MOUSE);
    zoom_in(app, MOUSE);
    press_action(app, MOUSE);
    driver_wait(app, 100);
    TextBuffer file = {0};
    playthrough_write_replay(&app->play.run, &file);

    PlayOrder order;
    Problem problem;
    assert_true(play_order_from_replay(text_in(&file), &order, &problem));
    App *const watcher = driver_play(order);
    driver_wait(watcher, app->play.run.tick);
    assert_true(play_check_replay(&watcher->play, &problem));
    assert_int_equal(game_of(watcher)->bear_count, CROWD);
    assert_true(game_of(watcher)->caught > 0);
    assert_true(game_of(watcher)->camera.scale == game_of(app)->camera.scale);
    assert_true(vec2_distance(game_of(watcher)->camera.center, game_of(app)->camera.center) ==
                0.0f);
    text_free(&file);
    app_free(watcher);
    app_free(app);
}

/* Just too many to hash at once, so that odd bears and even ones take turns. */
static Playthrough run_vast_crowd(int ticks)
{
    const Setup setup = {.mode = &BEARS_MODES[BEARS_STAMPEDE], .level = 1, .dial = 10001};
    Playthrough run;
    Problem problem;
    assert_true(playthrough_load(&run, &BEARS_GAME, setup, &problem));
    while (run.tick < ticks) {
        playthrough_step(&run, (Input){0});
    }
    return run;
}

static bool is_noticed(Playthrough *run, const Replay *replay, int bear)
{
    Bears *const game = run->state;
    game->bears[bear].safe_ticks++;
    const bool agrees = playthrough_agrees_with(run, replay);
    game->bears[bear].safe_ticks--;
    return !agrees;
}

static void a_vast_crowd_is_checked_in_turns_and_whole_at_the_end(void **state)
{
    (void)state;
    Playthrough run = run_vast_crowd(TICKS_PER_SECOND);
    assert_true(playthrough_agrees_with(&run, &run.recording));
    assert_true(is_noticed(&run, &run.recording, 9999));
    assert_false(is_noticed(&run, &run.recording, 10000));

    TextBuffer file = {0};
    Replay ended;
    Problem problem;
    playthrough_write_replay(&run, &file);
    assert_true(replay_read(text_in(&file), catalog_find, &ended, &problem));
    assert_int_equal(replay_checkpoint(&ended, run.tick)->hash, playthrough_hash(&run));
    assert_true(playthrough_agrees_with(&run, &ended));
    assert_true(is_noticed(&run, &ended, 9999));
    assert_true(is_noticed(&run, &ended, 10000));

    while (run.tick < 2 * TICKS_PER_SECOND) {
        playthrough_step(&run, (Input){0});
    }
    assert_false(is_noticed(&run, &run.recording, 9999));
    assert_true(is_noticed(&run, &run.recording, 10000));
    replay_free(&ended);
    text_free(&file);
    playthrough_close(&run);
}

static void a_vast_crowd_still_agrees_with_its_replay_after_stepping_back(void **state)
{
    (void)state;
    Playthrough run = run_vast_crowd(TICKS_PER_SECOND + 1);
    TextBuffer file = {0};
    PlayOrder order;
    Problem problem;
    playthrough_write_replay(&run, &file);
    assert_true(play_order_from_replay(text_in(&file), &order, &problem));
    App *const watcher = driver_play(order);
    Play *const play = &watcher->play;
    driver_wait(watcher, run.tick);
    while (play->run.tick >= TICKS_PER_SECOND) {
        play_step_back(play);
        while (play_seek_on(play)) {
        }
    }
    play->flow = FLOW_RUNNING;
    while (play->run.tick < run.tick) {
        play_tick(play, (Input){0}, &(Sounds){0});
    }
    assert_true(play_check_replay(play, &problem));
    text_free(&file);
    app_free(watcher);
    playthrough_close(&run);
}

/* No hash covers a wobble, so this one survives only if the stored state is used. */
static void a_vast_crowd_resumes_from_its_state_under_either_hash(void **state)
{
    (void)state;
    Playthrough run = run_vast_crowd(3);
    ((Bears *)run.state)->bears[0].squash_ticks = 99;
    const Hash hashes[] = {playthrough_sample_hash(&run), playthrough_hash(&run)};
    assert_int_not_equal(hashes[0], hashes[1]);
    for (int i = 0; i < 2; i++) {
        SuspendedGame game = {.head = {.order = 1,
                                       .level = 1,
                                       .tick = run.tick,
                                       .slowest_speed = FULL_SPEED,
                                       .hash = hashes[i]}};
        TextBuffer file = {0};
        suspended_catch_up(&game, &run, (Text){0});
        suspended_write(&game, &file);
        Playthrough resumed;
        Text level_file;
        Problem problem;
        assert_true(suspended_open(text_in(&file), catalog_find, &resumed, &level_file, &problem));
        assert_int_equal(((Bears *)resumed.state)->bears[0].squash_ticks, 99);
        playthrough_close(&resumed);
        text_free(&file);
        suspended_free(&game);
    }
    playthrough_close(&run);
}

static void contact_marks_are_spent_on_what_is_in_view(void **state)
{
    (void)state;
    App *const app = play_crowd();
    for (int i = 0; i < 3; i++) {
        zoom_in(app, KEYBOARD);
    }
    driver_wait(app, 5 * TICKS_PER_SECOND);
    const Box near = box_grown(view_visible(playthrough_view(&app->play.run, 1.0f)), 101);
    int marks = 0;
    for (int i = 0; i < MAX_CONTACT_MARKS; i++) {
        const ContactMark mark = app->play.contacts[i];
        if (mark.tick > app->play.run.tick - 2 * TICKS_PER_SECOND) {
            assert_true(box_contains(near, point_nearest(mark.event.position)));
            marks++;
        }
    }
    assert_true(marks > 0);
    app_free(app);
}

static void from_afar_xray_marks_every_bear_near_the_pointer_and_few_others(void **state)
{
    (void)state;
    Playthrough run = run_vast_crowd(0);
    const Bears *const game = run.state;
    const Box room = ((const BearsStage *)run.stage.data)->level.room;
    const Vec2 pointer = game->bears[3030].sprite.body.center;
    Xray xray = {.visible = room, .pointer = point_nearest(pointer)};
    BEARS_GAME.xray(game, run.stage.data, &xray);
    int unmarked = 0;
    for (int i = 0; i < game->bear_count; i++) {
        unmarked += vec2_distance(game->bears[i].sprite.body.center, pointer) < 400.0f;
    }
    assert_true(unmarked > 50);
    for (size_t i = 0; i < xray.count; i++) {
        unmarked -= xray.shapes[i].kind == XRAY_MASK &&
                    vec2_distance(box_center(xray.shapes[i].box), pointer) < 402.0f;
    }
    assert_true(unmarked <= 0);
    assert_true(xray.count < 1500);
    xray_free(&xray);
    playthrough_close(&run);
}

static App *open_slider(void)
{
    App *const app = app_create(driver_host());
    app_go_to_title(app);
    assert_false(driver_sees(app, "Stampede"));
    driver_choose(app, "Bumper Bears");
    driver_choose(app, "Stampede");
    assert_string_equal(app_screen(app)->name, "dial");
    return app;
}

static void the_slider_follows_a_drag_and_stops_at_its_ends(void **state)
{
    (void)state;
    App *const app = open_slider();
    assert_string_equal(app->menu.items[1].state, "10,000");
    DeviceEvent button = {
        .kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true, .position = {640, 383}};
    app_handle(app, button);
    assert_true(driver_sees(app, "5,000"));
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = {1270, 50}});
    assert_string_equal(app->menu.items[1].state, "200,000");
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = {0, 700}});
    button.down = false;
    app_handle(app, button);
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = {640, 383}});
    driver_choose(app, "Start");
    assert_int_equal(game_of(app)->bear_count, 100);
    app_free(app);
}

static void keys_and_the_d_pad_move_the_slider(void **state)
{
    (void)state;
    App *const app = open_slider();
    driver_tap(app, KEY_UP);
    for (int i = 0; i < 12; i++) {
        driver_tap(app, KEY_LEFT);
    }
    pad_tap(app, PAD_RIGHT);
    driver_choose(app, "Start");
    assert_int_equal(game_of(app)->bear_count, 200);
    app_free(app);
}

static void the_pause_menu_changes_the_crowd_without_lengthening_the_way_back(void **state)
{
    (void)state;
    App *const app = play_crowd();
    for (int i = 0; i < 2 * MAX_OPEN_SCREENS; i++) {
        driver_tap(app, KEY_ESCAPE);
        driver_choose(app, "How many bears?");
        driver_click(app, (Point){340, 383});
        driver_choose(app, "Start");
        assert_string_equal(app_screen(app)->name, "play");
        assert_int_equal(game_of(app)->bear_count, 100);
        assert_int_equal(app->depth, 1);
    }
    app_free(app);
}

static void f3_shows_and_hides_the_figures_in_every_game(void **state)
{
    (void)state;
    for (int i = 0; i < GAME_COUNT; i++) {
        App *const app = driver_play(
            (PlayOrder){.game = GAMES[i], .setup = driver_small_setup(GAMES[i]->modes)});
        stats_add_tick(&app->stats, 1250);
        stats_add_frame(&app->stats, 4500);
        assert_false(driver_sees(app, "sprites"));
        driver_tap(app, KEY_F3);
        assert_true(driver_sees(app, "sprites"));
        assert_true(driver_sees(app, "tick      1.25 ms"));
        assert_true(driver_sees(app, "frame     4.50 ms"));
        driver_tap(app, KEY_F3);
        assert_false(driver_sees(app, "sprites"));
        app_free(app);
    }
}

static void pairs_and_tick_times_show_only_under_f3(void **state)
{
    (void)state;
    App *const app = play_crowd();
    assert_true(driver_sees(app, "0 / 540")); /* nine in ten of 600 */
    assert_false(driver_sees(app, "PAIRS TESTED"));
    assert_false(driver_sees(app, "ONE TICK TAKES"));
    driver_tap(app, KEY_F3);
    assert_true(driver_sees(app, "PAIRS TESTED"));
    assert_true(driver_sees(app, "ONE TICK TAKES"));
    app_free(app);
}

static void the_figures_keep_up_when_frames_are_slow(void **state)
{
    (void)state;
    Stats stats = {0};
    stats_add_frame(&stats, 5000);
    stats_add_frame(&stats, 100000);
    stats_add_frame(&stats, 140000);
    assert_int_equal(stats.means.frame_us, 120000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_zooms_and_lights_the_bear_under_the_cursor),
        cmocka_unit_test(a_replay_keeps_the_crowd_and_the_camera),
        cmocka_unit_test(a_vast_crowd_is_checked_in_turns_and_whole_at_the_end),
        cmocka_unit_test(a_vast_crowd_still_agrees_with_its_replay_after_stepping_back),
        cmocka_unit_test(a_vast_crowd_resumes_from_its_state_under_either_hash),
        cmocka_unit_test(contact_marks_are_spent_on_what_is_in_view),
        cmocka_unit_test(from_afar_xray_marks_every_bear_near_the_pointer_and_few_others),
        cmocka_unit_test(the_slider_follows_a_drag_and_stops_at_its_ends),
        cmocka_unit_test(keys_and_the_d_pad_move_the_slider),
        cmocka_unit_test(the_pause_menu_changes_the_crowd_without_lengthening_the_way_back),
        cmocka_unit_test(f3_shows_and_hides_the_figures_in_every_game),
        cmocka_unit_test(pairs_and_tick_times_show_only_under_f3),
        cmocka_unit_test(the_figures_keep_up_when_frames_are_slow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
