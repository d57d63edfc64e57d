/* Plays with fingers, and looks at what the games are given. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/replay_bar.h"
#include "arcade.h"
#include "games/bears/camera.h"
#include "games/bears/state.h"
#include "lessons/bench.h"

static const Point PAUSE = {1270, 80}; /* just off the button */
static const Point LEFT_BUTTON = {80, 590};
static const Point RIGHT_BUTTON = {1200, 590};

static void land(App *app, int finger, int x, int y)
{
    driver_finger(app, DEVICE_FINGER_DOWN, finger, (Point){x, y});
}

static void slide(App *app, int finger, int x, int y)
{
    driver_finger(app, DEVICE_FINGER_MOVE, finger, (Point){x, y});
}

static void lift(App *app, int finger, int x, int y)
{
    driver_finger(app, DEVICE_FINGER_UP, finger, (Point){x, y});
}

static App *open_mode(const char *game_id, const char *mode_id, int players)
{
    const Game *const game = catalog_find(game_id);
    Setup setup = driver_small_setup(mode_id != NULL ? game_find_mode(game, mode_id)
                                                     : game_default_mode(game));
    setup.players = players;
    return driver_play((PlayOrder){.game = game, .setup = setup});
}

static Controls next_controls(App *app)
{
    return next_input(app).players[0];
}

/* Where the game says that its bat, bear or aim is now. */
static Touch steered(const App *app, int seat)
{
    Touch touch = *app->play.run.game->touch;
    touch.adapt(app->play.run.state, app->play.run.stage.data, seat, &touch);
    return touch;
}

static Box box_labelled(const App *app, const char *label)
{
    for (int i = 0; i < app->menu.count; i++) {
        if (text_matches(app->menu.items[i].label, label)) {
            return app->menu.items[i].box;
        }
    }
    fail_msg("the %s screen has no '%s'", app_screen(app)->name, label);
    return (Box){0};
}

static void tap_on(App *app, const char *label)
{
    driver_touch(app, point_nearest(box_center(box_labelled(app, label))));
}

static void a_tap_forgives_a_near_miss_and_a_swipe_chooses_nothing(void **state)
{
    (void)state;
    App *const app = open_title();
    app_open_plain(app, SCREEN_LAB);
    const Box back = box_labelled(app, "Back");
    driver_touch(app, (Point){back.x - 60, back.y + 20});
    land(app, 0, back.x + 10, back.y + 20);
    slide(app, 0, back.x + 100, back.y + 20);
    lift(app, 0, back.x + 100, back.y + 20);
    assert_ptr_equal(app_screen(app), &LAB_SCREEN);
    driver_touch(app, (Point){back.x - 20, back.y + 20});
    assert_ptr_equal(app_screen(app), &TITLE_SCREEN);
    app_free(app);
}

static void a_finger_from_one_screen_does_nothing_on_the_next(void **state)
{
    (void)state;
    App *const app = open_title();
    app_open_plain(app, SCREEN_LAB);
    const Point back = point_nearest(box_center(box_labelled(app, "Back")));
    land(app, 0, back.x, back.y);
    app_open_plain(app, SCREEN_LAB);
    lift(app, 0, back.x, back.y);
    assert_int_equal(app->depth, 3);
    app_free(app);
}

static void pulling_a_list_up_turns_the_wheel_down(void **state)
{
    (void)state;
    Tap tap = {0};
    DeviceEvent event = {.kind = DEVICE_FINGER_DOWN, .position = {600, 600}};
    tap_begin(&tap, event, FINGER_TAPS, event.position);
    event = (DeviceEvent){.kind = DEVICE_FINGER_UP, .position = {600, 350}};
    const MouseEvents events = tap_follow(&tap, event);
    assert_int_equal(events.count, 2);
    assert_int_equal(events.items[1].kind, DEVICE_MOUSE_WHEEL);
    assert_int_equal(events.items[1].code, -1);
}

static void the_pot_goes_above_the_finger_and_can_reach_the_bottom_wall(void **state)
{
    (void)state;
    App *const app = open_mode("bears", NULL, 1);
    const Bears *const game = app->play.run.state;
    driver_touch(app, (Point){-40, 400});
    assert_int_equal(next_controls(app).pressed, 0);
    land(app, 3, 640, 480);
    assert_int_equal(next_controls(app).pointer.y, 390);
    assert_true(game->paws[0].pot.is_down);
    assert_false(driver_sees(app, "click"));
    slide(app, 3, 640, 719);
    assert_int_equal(next_controls(app).pointer.y, box_bottom(CAMERA_WINDOW) - 1);
    lift(app, 3, 640, 719);
    driver_wait(app, 1);
    assert_false(game->paws[0].pot.is_down);
    app_free(app);
}

static void a_pinch_zooms_a_stampede_and_spends_no_pot(void **state)
{
    (void)state;
    App *const app = open_mode("bears", "stampede", 1);
    const Bears *const game = app->play.run.state;
    land(app, 0, 400, 400);
    driver_wait(app, 4);
    land(app, 1, 800, 400);
    slide(app, 1, 600, 400);
    const Controls pinched = next_controls(app);
    assert_true(controls_pressed(pinched, BUTTON_LESS) && controls_held(pinched, BUTTON_SECOND));
    assert_int_equal(pinched.pointer.x, 500);
    lift(app, 1, 600, 400);
    driver_wait(app, 20);
    lift(app, 0, 400, 400);
    driver_wait(app, 1);
    assert_int_equal(game->pots_used, 0);
    driver_touch(app, (Point){640, 480});
    driver_wait(app, 1);
    assert_int_equal(game->pots_used, 1);
    app_free(app);
}

static void a_drag_anywhere_moves_the_bat_from_where_it_is(void **state)
{
    (void)state;
    App *const app = open_mode("bread", NULL, 1);
    land(app, 0, -60, 300);
    driver_wait(app, 10);
    assert_int_equal((int)steered(app, 0).anchor.x, 640);
    slide(app, 0, 40, 300);
    driver_wait(app, 10);
    assert_int_equal((int)steered(app, 0).anchor.x, 640 + 160);

    /* However far it is pushed into the wall, it comes away at once. */
    slide(app, 0, 1200, 300);
    slide(app, 0, 1190, 300);
    driver_wait(app, 20);
    assert_int_equal((int)steered(app, 0).anchor.x, 1056 - 16);
    lift(app, 0, 1190, 300);
    assert_int_equal(next_controls(app).pressed, 0);
    driver_touch(app, (Point){500, 300});
    assert_true(controls_pressed(next_controls(app), BUTTON_ACTION));
    app_free(app);
}

static void the_button_or_a_second_finger_keeps_firing_until_a_pause(void **state)
{
    (void)state;
    App *const app = open_mode("invaders", NULL, 1);
    land(app, 0, RIGHT_BUTTON.x, RIGHT_BUTTON.y);
    assert_true(controls_held(next_controls(app), BUTTON_ACTION));
    lift(app, 0, RIGHT_BUTTON.x, RIGHT_BUTTON.y);
    land(app, 0, 100, 400);
    assert_int_equal(next_controls(app).held, 0);
    land(app, 1, 700, 400);
    assert_true(controls_held(next_controls(app), BUTTON_ACTION));

    driver_touch(app, PAUSE);
    driver_wait(app, 60);
    tap_on(app, "Resume");
    assert_true(controls_equal(next_controls(app), (Controls){0}));
    assert_false(app->output.moves_pointer);
    app_free(app);
}

static void two_players_have_a_side_each(void **state)
{
    (void)state;
    App *const app = open_mode("invaders", NULL, 2);
    const int second_x = (int)steered(app, 1).anchor.x;
    land(app, 0, 700, 400);
    slide(app, 0, 600, 400); /* over the middle, and still the second player's */
    land(app, 1, LEFT_BUTTON.x, LEFT_BUTTON.y);
    const Input input = next_input(app);
    assert_true(controls_held(input.players[0], BUTTON_ACTION) && !input.players[0].pointing);
    assert_int_equal(input.players[1].held, 0);
    assert_int_equal(input.players[1].pointer.x, second_x - 160);
    app_free(app);
}

static void saying_ready_neither_swaps_nor_shoots(void **state)
{
    (void)state;
    App *const app = open_mode("bubbles", "versus", 2);
    driver_touch(app, (Point){300, 400});
    driver_wait(app, 1);
    assert_true(driver_sees(app, "Tap your side"));
    land(app, 0, 900, 400);
    driver_wait(app, 2);
    lift(app, 0, 900, 400);
    const Input input = next_input(app);
    assert_int_equal(app->play.run.tick, 1);
    assert_int_equal(input.players[0].pressed | input.players[1].pressed, 0);
    app_free(app);
}

static void a_bubble_is_aimed_by_a_drag_shot_by_letting_go_and_swapped_by_a_tap(void **state)
{
    (void)state;
    App *const app = open_mode("bubbles", NULL, 1);
    driver_touch(app, (Point){1000, 500});
    assert_int_equal(next_controls(app).pressed, button_bit(BUTTON_SECOND));
    land(app, 0, 1000, 500);
    slide(app, 0, 900, 450);
    assert_int_equal(next_controls(app).pressed, 0);
    assert_true(fabsf(steered(app, 0).degrees + 18.0f) < 0.3f);
    lift(app, 0, 900, 450);
    assert_int_equal(next_controls(app).pressed, button_bit(BUTTON_ACTION));
    assert_true(fabsf(steered(app, 0).degrees + 18.0f) < 0.3f);
    app_free(app);
}

static void a_near_miss_works_the_buttons_of_every_lecture(void **state)
{
    (void)state;
    for (int lecture = 1; lecture <= LESSON_COUNT; lecture++) {
        App *const app = open_title();
        app_open_lesson(app, lecture);
        const Bench *const bench = app->play.run.state;
        const Box rule = bench_rule_button(!bench->improved);
        const bool was_improved = bench->improved;
        driver_touch(app, (Point){rule.x + 70, box_bottom(rule) + 15});
        driver_wait(app, 1);
        assert_true(bench->improved != was_improved);
        driver_touch(app, (Point){250, CANVAS_HEIGHT - 1});
        assert_int_equal(app->play.flow, FLOW_HELD);
        app_free(app);
    }
}

static float largest_text(App *app, const char *words)
{
    app_draw(app, 1.0f);
    const DrawList *const frame = &app->output.frame;
    float size = 0.0f;
    for (size_t i = 0; i < frame->count; i++) {
        const DrawItem *const item = &frame->items[i];
        if (item->kind == DRAW_TEXT && strstr(draw_list_text(frame, item), words) != NULL) {
            size = max_float(size, item->label.style.size);
        }
    }
    return size;
}

static void the_lab_enlarges_what_a_finger_rests_on_even_while_it_is_held(void **state)
{
    (void)state;
    const struct {
        Point finger;
        const char *words;
    } cases[] = {
        {{1100, 300}, "hit_as_taught"}, {{1100, 600}, "this rule"}, {{300, 300}, "wholly left"}};
    App *const app = open_title();
    app_open_lesson(app, 2);
    driver_wait(app, 1);
    driver_touch(app, (Point){250, CANVAS_HEIGHT - 1});
    assert_int_equal(app->play.flow, FLOW_HELD);
    assert_false(driver_sees(app, "arrow keys"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const float usual = largest_text(app, cases[i].words);
        land(app, 0, cases[i].finger.x, cases[i].finger.y);
        assert_true(largest_text(app, cases[i].words) > 1.3f * usual);
        lift(app, 0, cases[i].finger.x, cases[i].finger.y);
        assert_true(largest_text(app, cases[i].words) == usual);
    }
    app_free(app);
}

static void the_labs_note_is_large_while_it_is_new_or_under_a_finger(void **state)
{
    (void)state;
    const char *const note = "all else is a hit";
    App *const app = open_title();
    app_open_lesson(app, 2);
    const float usual = largest_text(app, note);
    const Bench *const bench = app->play.run.state;
    driver_touch(app, (Point){300, 40});
    driver_wait(app, 1);
    assert_true(largest_text(app, note) > 1.5f * usual);
    driver_wait(app, 6 * TICKS_PER_SECOND);
    assert_true(largest_text(app, note) == usual);
    assert_true(driver_sees(app, "this rule"));
    land(app, 0, 300, 565); /* in its second line, just above another preset */
    driver_wait(app, 1);
    assert_true(largest_text(app, note) > 2.0f * usual);
    assert_int_equal(bench->preset, 0);
    app_free(app);
}

static void keys_can_be_changed_only_once_there_is_a_keyboard(void **state)
{
    (void)state;
    App *const app = open_title();
    tap_on(app, "Options");
    assert_true(driver_sees(app, "Controllers"));
    assert_false(driver_sees(app, "Change keys"));
    driver_tap(app, KEY_DOWN);
    assert_true(driver_sees(app, "Change keys"));
    app_free(app);
}

static void xray_is_on_the_pause_card_and_a_held_game_can_be_asked_about(void **state)
{
    (void)state;
    App *const app = open_mode("bears", NULL, 1);
    driver_touch(app, PAUSE);
    tap_on(app, "X-ray");
    assert_true(app->xray);
    driver_touch(app, (Point){250, 690});
    driver_touch(app, (Point){500, 300});
    driver_wait(app, 5);
    assert_int_equal(app->play.flow, FLOW_HELD);
    assert_int_equal(app->devices.pointer.x, 500);
    driver_touch(app, (Point){930, 690});
    assert_false(app->xray);
    app_free(app);
}

static void what_fingers_played_replays_and_can_be_wound_by_one(void **state)
{
    (void)state;
    App *const app = open_mode("bread", NULL, 1);
    land(app, 0, 300, 300);
    land(app, 1, 900, 300);
    for (int tick = 0; tick < 200; tick++) {
        slide(app, 0, 100 + 4 * abs(tick - 50), 300 + tick);
        driver_wait(app, 1);
    }
    const Playthrough *const played = &app->play.run;
    Replay replay = replay_begin(played->game, played->recording.setup);
    for (int tick = 1; tick <= played->tick; tick++) {
        replay_add_input(&replay, tick, replay_input(&played->recording, tick));
    }
    replay.ticks = played->tick;
    App *const viewer = driver_play((PlayOrder){
        .game = played->game, .setup = replay.setup, .is_replay = true, .replay = replay});
    land(viewer, 0, 200, REPLAY_TRACK.y - 15);
    slide(viewer, 0, 640, 300);
    assert_int_equal(viewer->play.run.tick, 100);
    lift(viewer, 0, 640, 300);
    driver_wait(viewer, 100);
    assert_true(playthrough_hash(&viewer->play.run) == playthrough_hash(&app->play.run));
    app_free(viewer);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_forgives_a_near_miss_and_a_swipe_chooses_nothing),
        cmocka_unit_test(a_finger_from_one_screen_does_nothing_on_the_next),
        cmocka_unit_test(pulling_a_list_up_turns_the_wheel_down),
        cmocka_unit_test(the_pot_goes_above_the_finger_and_can_reach_the_bottom_wall),
        cmocka_unit_test(a_pinch_zooms_a_stampede_and_spends_no_pot),
        cmocka_unit_test(a_drag_anywhere_moves_the_bat_from_where_it_is),
        cmocka_unit_test(the_button_or_a_second_finger_keeps_firing_until_a_pause),
        cmocka_unit_test(two_players_have_a_side_each),
        cmocka_unit_test(saying_ready_neither_swaps_nor_shoots),
        cmocka_unit_test(a_bubble_is_aimed_by_a_drag_shot_by_letting_go_and_swapped_by_a_tap),
        cmocka_unit_test(a_near_miss_works_the_buttons_of_every_lecture),
        cmocka_unit_test(the_lab_enlarges_what_a_finger_rests_on_even_while_it_is_held),
        cmocka_unit_test(the_labs_note_is_large_while_it_is_new_or_under_a_finger),
        cmocka_unit_test(keys_can_be_changed_only_once_there_is_a_keyboard),
        cmocka_unit_test(xray_is_on_the_pause_card_and_a_held_game_can_be_asked_about),
        cmocka_unit_test(what_fingers_played_replays_and_can_be_wound_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
