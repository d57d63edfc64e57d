/* X-ray and the time controls, in every mode of every game and in every lesson. */
#include <stdio.h>

#include "app/catalog.h"
#include "app/xray_overlay.h"
#include "formats/replay_file.h"
#include "support/driver.h"

enum {
    PLAYED_TICKS = 900,
    TEN_SECONDS = 10 * TICKS_PER_SECOND,
};

static void for_every_mode(void (*check)(PlayOrder order))
{
    for (int i = 0; i < GAME_COUNT + LESSON_COUNT; i++) {
        const Game *const game = i < GAME_COUNT ? GAMES[i] : LESSONS[i - GAME_COUNT];
        for (int mode = 0; mode < game->mode_count; mode++) {
            check((PlayOrder){.game = game, .setup = driver_small_setup(&game->modes[mode])});
        }
    }
}

/* A match would otherwise wait for both players. */
static App *play_at_once(PlayOrder order)
{
    App *const app = driver_play(order);
    app->play.is_ready[0] = app->play.is_ready[1] = true;
    return app;
}

static App *play_bears(void)
{
    return driver_play((PlayOrder){.game = GAMES[0], .setup = driver_small_setup(GAMES[0]->modes)});
}

/* Moves the mouse about, with a long press now and then, and Tab for a lesson's next scene. */
static void fidget(App *app, Rng *rng, int tick)
{
    const int x = rng_int(rng, 30, 600);
    const int y = rng_int(rng, 100, 520);
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = {x, y}});
    if (tick % 400 == 100 || tick % 400 == 130) {
        driver_key(app, KEY_SPACE, tick % 400 == 100);
    }
    if (tick % 250 == 0) {
        driver_tap(app, KEY_TAB);
    }
    driver_wait(app, 1);
}

static void check_back_and_forward(PlayOrder order)
{
    App *const app = play_at_once(order);
    const Playthrough *const run = &app->play.run;
    Rng rng = rng_from_seed(3);
    Hash hashes[PLAYED_TICKS + 1] = {playthrough_hash(run)};
    app->xray = true;
    while (run->tick < PLAYED_TICKS && !play_is_over(&app->play)) {
        fidget(app, &rng, run->tick + 1);
        hashes[run->tick] = playthrough_hash(run);
    }
    const int last = run->tick;
    const int first = max_int(0, last - TEN_SECONDS - 130); /* past the oldest keyframe */
    for (int tick = last - 1; tick >= first; tick--) {
        driver_tap(app, KEY_COMMA);
        assert_int_equal(run->tick, tick);
        assert_int_equal(playthrough_hash(run), hashes[tick]);
    }
    for (int tick = first + 1; tick <= last; tick++) {
        driver_tap(app, KEY_PERIOD);
        driver_wait(app, 2);
        assert_int_equal(run->tick, tick);
        assert_int_equal(playthrough_hash(run), hashes[tick]);
    }
    app_free(app);
}

static void stepping_back_and_forward_gives_the_same_hashes(void **state)
{
    (void)state;
    for_every_mode(check_back_and_forward);
}

static void check_xray_only_looks(PlayOrder order)
{
    App *const plain = play_at_once(order);
    App *const seen = play_at_once(order);
    Rng plain_rng = rng_from_seed(5);
    Rng seen_rng = plain_rng;
    size_t shapes = 0;
    seen->xray = true;
    for (int tick = 1; tick <= 300; tick++) {
        fidget(plain, &plain_rng, tick);
        fidget(seen, &seen_rng, tick);
        app_draw(seen, 0.5f);
        Xray xray = xray_gather(&seen->play, (Point){0});
        shapes += xray.count;
        xray_free(&xray);
        assert_int_equal(playthrough_hash(&seen->play.run), playthrough_hash(&plain->play.run));
    }
    assert_true(shapes > 300);
    assert_false(seen->play.assisted);
    app_free(plain);
    app_free(seen);
}

static void xray_shows_shapes_and_changes_no_hash(void **state)
{
    (void)state;
    for_every_mode(check_xray_only_looks);
}

static void next_collision_stops_on_the_lectures_bounce_then_its_explosion(void **state)
{
    (void)state;
    App *const app = driver_play((PlayOrder){.game = LESSONS[0], .setup.mode = LESSONS[0]->modes});
    const int stops[] = {54, 122};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        driver_tap(app, KEY_N);
        driver_wait(app, 200);
        assert_int_equal(app->play.run.tick, stops[i]);
    }
    app_free(app);
}

static void two_steps_asked_for_within_one_tick_both_run(void **state)
{
    (void)state;
    App *const app = play_bears();
    driver_tap(app, KEY_X);
    driver_tap(app, KEY_PERIOD);
    driver_tap(app, KEY_PERIOD);
    driver_wait(app, 10);
    assert_int_equal(app->play.run.tick, 2);
    app_free(app);
}

static void playing_on_after_going_back_replaces_the_future(void **state)
{
    (void)state;
    App *const app = play_bears();
    driver_tap(app, KEY_X);
    driver_wait(app, 100);
    driver_click(app, (Point){600, 400});
    driver_wait(app, 30);
    for (int i = 0; i < 80; i++) {
        driver_tap(app, KEY_COMMA);
    }
    driver_click(app, (Point){200, 200});
    driver_wait(app, 100);

    TextBuffer file = {0};
    playthrough_write_replay(&app->play.run, &file);
    PlayOrder order;
    Problem problem;
    assert_true(play_order_from_replay(text_in(&file), &order, &problem));
    App *const watcher = driver_play(order);
    driver_wait(watcher, 150);
    assert_int_equal(watcher->play.diverged_tick, 0);
    assert_int_equal(playthrough_hash(&watcher->play.run), playthrough_hash(&app->play.run));
    text_free(&file);
    app_free(watcher);
    app_free(app);
}

static void bending_time_forfeits_the_score_until_a_fresh_start(void **state)
{
    (void)state;
    const Key keys[] = {KEY_COMMA, KEY_PERIOD, KEY_N, KEY_M, KEY_H};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        App *const app = play_bears();
        driver_wait(app, 5);
        driver_tap(app, keys[i]);
        assert_false(app->play.assisted); /* without X-ray these keys do nothing */
        driver_tap(app, KEY_X);
        driver_tap(app, keys[i]);
        assert_true(driver_sees(app, "no score"));
        driver_tap(app, KEY_X);
        assert_true(app->play.assisted);
        driver_tap(app, KEY_R);
        assert_false(app->play.assisted);
        app_free(app);
    }
}

static void pointing_at_a_sprite_shows_its_numbers(void **state)
{
    (void)state;
    App *const app = driver_play((PlayOrder){.game = LESSONS[0], .setup.mode = LESSONS[0]->modes});
    const Vec2 bear = view_to_canvas(playthrough_view(&app->play.run, 1.0f), (Vec2){300, 200});
    driver_tap(app, KEY_X);
    assert_false(driver_sees(app, "268, 168, 64 x 64"));
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = point_nearest(bear)});
    assert_true(driver_sees(app, "268, 168, 64 x 64"));
    app_free(app);
}

static void page_keys_go_round_the_lessons(void **state)
{
    (void)state;
    App *const app = driver_play((PlayOrder){.game = LESSONS[0], .setup.mode = LESSONS[0]->modes});
    for (int lecture = 1; lecture <= LESSON_COUNT; lecture++) {
        char title[32];
        snprintf(title, sizeof title, "Lecture %d:", lecture);
        assert_true(driver_sees(app, title));
        driver_tap(app, KEY_PAGE_DOWN);
    }
    assert_ptr_equal(app->play.run.game, LESSONS[0]);
    driver_tap(app, KEY_PAGE_UP);
    assert_ptr_equal(app->play.run.game, LESSONS[LESSON_COUNT - 1]);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_back_and_forward_gives_the_same_hashes),
        cmocka_unit_test(xray_shows_shapes_and_changes_no_hash),
        cmocka_unit_test(next_collision_stops_on_the_lectures_bounce_then_its_explosion),
        cmocka_unit_test(two_steps_asked_for_within_one_tick_both_run),
        cmocka_unit_test(playing_on_after_going_back_replaces_the_future),
        cmocka_unit_test(bending_time_forfeits_the_score_until_a_fresh_start),
        cmocka_unit_test(pointing_at_a_sprite_shows_its_numbers),
        cmocka_unit_test(page_keys_go_round_the_lessons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
