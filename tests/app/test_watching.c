/* Watching a replay, and seeking in any game. */
#include <string.h>

#include "app/replay_bar.h"
#include "arcade.h"
#include "formats/replay_file.h"

enum {
    LONGEST_TICKS = 900,
    HOUR_TICKS = 60 * 60 * TICKS_PER_SECOND,
};

static void for_every_mode(void (*check)(const Game *game, Setup setup))
{
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            check(GAMES[i], driver_small_setup(&GAMES[i]->modes[mode]));
        }
    }
}

/* A bot plays straight through, which gives the hash of every tick. */
static App *watch_bot(const Game *game, Setup setup, Hash hashes[LONGEST_TICKS + 1])
{
    App *const bot = driver_play(play_order_for_bots(game, setup, BOT_RANDOM));
    hashes[0] = playthrough_hash(&bot->play.run);
    while (bot->play.run.tick < LONGEST_TICKS && !play_is_over(&bot->play)) {
        driver_wait(bot, 1);
        hashes[bot->play.run.tick] = playthrough_hash(&bot->play.run);
    }
    TextBuffer file = {0};
    PlayOrder order;
    Problem problem;
    playthrough_write_replay(&bot->play.run, &file);
    assert_true(play_order_from_replay(text_in(&file), &order, &problem));
    text_free(&file);
    app_free(bot);
    return driver_play(order);
}

static void check_seeks(const Game *game, Setup setup)
{
    Hash hashes[LONGEST_TICKS + 1];
    App *const app = watch_bot(game, setup, hashes);
    Play *const play = &app->play;
    Rng rng = rng_from_seed(14);
    play->timeline.capacity = 4; /* so that keyframes are given up */
    for (int i = 0; i < 40; i++) {
        const int goal = i == 20 ? 0 : rng_int(&rng, 0, play->replay.ticks - 1);
        timeline_seek(&play->timeline, &play->run, goal);
        if (rng_int(&rng, 0, 2) == 0) { /* left half done */
            for (int work = rng_int(&rng, 0, 30); work > 0; work--) {
                app_work(app);
            }
        } else {
            driver_settle(app);
            assert_int_equal(play->run.tick, goal);
            app_tick(app);
        }
        assert_int_equal(playthrough_hash(&play->run), hashes[play->run.tick]);
    }
    assert_int_equal(play->diverged_tick, 0);
    app_free(app);
}

static void any_seeks_land_on_the_hash_of_playing_straight_there(void **state)
{
    (void)state;
    for_every_mode(check_seeks);
}

static void check_no_advice(const Game *game, Setup setup)
{
    Hash hashes[LONGEST_TICKS + 1];
    App *const apps[] = {watch_bot(game, setup, hashes),
                         driver_play(play_order_for_bots(game, setup, BOT_IDLE))};
    for (int i = 0; i < COUNT_OF(apps); i++) {
        driver_wait(apps[i], 2);
        assert_int_equal(driver_sees(apps[i], "REPLAY"), i == 0);
        assert_false(driver_sees(apps[i], "click"));
        assert_false(driver_sees(apps[i], "mouse"));
        assert_false(driver_sees(apps[i], "Key "));
        app_free(apps[i]);
    }
}

static void neither_a_replay_nor_a_bot_is_given_advice(void **state)
{
    (void)state;
    for_every_mode(check_no_advice);
}

static void a_lesson_names_its_keys_only_to_someone_who_can_press_them(void **state)
{
    (void)state;
    const Setup setup = {.mode = LESSONS[0]->modes};
    Hash hashes[LONGEST_TICKS + 1];
    App *const apps[] = {driver_play((PlayOrder){.game = LESSONS[0], .setup = setup}),
                         watch_bot(LESSONS[0], setup, hashes)};
    for (int i = 0; i < COUNT_OF(apps); i++) {
        const Prompt next_preset = prompt_for_button(app_prompter(apps[i]), BUTTON_PRESET);
        assert_int_equal(driver_sees(apps[i], next_preset.text), i == 0);
        app_free(apps[i]);
    }
}

static Status never_over(const void *state, const void *stage)
{
    (void)stage;
    return (Status){.score = ((const Toy *)state)->presses};
}

static App *play_endless_toy(int replay_ticks)
{
    static Game game;
    game = TOY;
    game.status = never_over;
    return driver_play((PlayOrder){.game = &game,
                                   .setup = {.mode = TOY_MODES, .level = 1},
                                   .is_replay = replay_ticks > 0,
                                   .replay.ticks = replay_ticks});
}

static int work_to_reach(App *app, int tick)
{
    int work = 0;
    timeline_seek(&app->play.timeline, &app->play.run, tick);
    while (app_work(app)) {
        work++;
    }
    assert_int_equal(((const Toy *)app->play.run.state)->ticks, tick);
    return work;
}

static void keyframes_cover_the_whole_of_an_hour(void **state)
{
    (void)state;
    App *const app = play_endless_toy(HOUR_TICKS);
    assert_int_equal(work_to_reach(app, HOUR_TICKS - 1), HOUR_TICKS - 1);
    assert_int_equal(work_to_reach(app, HOUR_TICKS - 2), 1);
    for (int tenth = 9; tenth > 0; tenth--) {
        assert_in_range(work_to_reach(app, HOUR_TICKS / 10 * tenth), 1, HOUR_TICKS / 10);
    }
    app_free(app);
}

static void send_comma(App *app, bool down, bool repeat)
{
    app_handle(
        app, (DeviceEvent){.kind = DEVICE_KEY, .code = KEY_COMMA, .down = down, .repeat = repeat});
}

static void holding_step_back_queues_nothing_and_letting_go_stops_it(void **state)
{
    (void)state;
    App *const app = play_endless_toy(0);
    driver_tap(app, KEY_X);
    driver_wait(app, 110);
    for (int i = 0; i < 90; i++) {
        send_comma(app, true, i > 0);
    }
    assert_int_equal(app->play.run.tick, 110);
    driver_settle(app);
    assert_int_equal(app->play.run.tick, 109);
    send_comma(app, true, true);
    send_comma(app, false, false);
    assert_false(app_work(app));

    send_comma(app, true, false); /* but a tap is finished */
    send_comma(app, false, false);
    driver_settle(app);
    assert_int_equal(app->play.run.tick, 108);
    app_free(app);
}

static void holding_step_queues_nothing(void **state)
{
    (void)state;
    App *const app = play_endless_toy(0);
    driver_tap(app, KEY_X);
    for (int i = 0; i < 90; i++) {
        app_handle(app, (DeviceEvent){
                            .kind = DEVICE_KEY, .code = KEY_PERIOD, .down = true, .repeat = i > 0});
    }
    driver_wait(app, 100);
    assert_int_equal(app->play.run.tick, 1);
    app_free(app);
}

static void a_replaced_future_leaves_no_keyframe_behind(void **state)
{
    (void)state;
    App *const app = play_endless_toy(0);
    driver_wait(app, 200);
    work_to_reach(app, 130);
    work_to_reach(app, 50);
    driver_tap(app, KEY_SPACE);
    driver_wait(app, 150);
    work_to_reach(app, 129);
    assert_int_equal(playthrough_status(&app->play.run).score, 1);
    app_free(app);
}

static void expect(App *app, const char *time, int speed_once_running)
{
    driver_wait(app, 10);
    assert_true(driver_sees(app, time));
    assert_int_equal(app->play.flow, FLOW_HELD);
    app->play.flow = FLOW_RUNNING;
    assert_int_equal(app_speed(app), speed_once_running);
}

static void each_device_alone_pauses_seeks_and_changes_speed(void **state)
{
    (void)state;
    App *const app = play_endless_toy(HOUR_TICKS);
    const Key keys[] = {KEY_SPACE, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_LEFT, KEY_UP};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_tap(app, keys[i]);
    }
    expect(app, "0:10 / 1:00:00", 200);

    const PadButton buttons[] = {PAD_A, PAD_RIGHT, PAD_RIGHT, PAD_LEFT, PAD_DOWN, PAD_DOWN};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        pad_tap(app, buttons[i]);
    }
    expect(app, "0:15 / 1:00:00", 50);

    driver_click(app, point_nearest(box_center(REPLAY_PAUSE_BUTTON)));
    driver_click(app, point_nearest(box_center(replay_bar_speed_button(2))));
    driver_click(app, point_nearest(box_center(REPLAY_TRACK)));
    expect(app, "30:00 / 1:00:00", 400);
    app_free(app);
}

static void dragging_past_the_end_does_not_end_the_replay(void **state)
{
    (void)state;
    App *const app = play_endless_toy(600);
    DeviceEvent button = {.kind = DEVICE_MOUSE_BUTTON, .down = true, .position = {100, 660}};
    app_handle(app, button);
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = {1279, 300}});
    driver_wait(app, 10);
    assert_int_equal(app->play.run.tick, 599);
    button.down = false;
    app_handle(app, button);
    driver_wait(app, 1);
    assert_true(play_is_over(&app->play));
    app_free(app);
}

static void seeking_past_a_wrong_checkpoint_still_finds_it(void **state)
{
    (void)state;
    App *const app = play_endless_toy(600);
    replay_add_checkpoint(&app->play.replay, (Checkpoint){120, 99});
    work_to_reach(app, 500);
    assert_true(driver_sees(app, "diverges at tick 120"));
    app_free(app);
}

static bool is_lit(App *app, const char *label)
{
    app_draw(app, 1.0f);
    const DrawList *const frame = &app->output.frame;
    for (size_t i = frame->count; i-- > 0;) {
        const DrawItem *const item = &frame->items[i];
        if (item->kind == DRAW_TEXT && strcmp(draw_list_text(frame, item), label) == 0) {
            return item->label.style.color == COLOR_INK;
        }
    }
    return false;
}

static void the_lit_tab_is_the_one_shown_wherever_the_focus_is(void **state)
{
    (void)state;
    App *const app = open_title();
    app_open(app, SCREEN_SCORES, (Subject){.game = GAMES[0]});
    const MenuItem first = app->menu.items[0];
    const MenuItem second = app->menu.items[1];
    driver_tap(app, KEY_RIGHT);
    assert_true(is_lit(app, first.label) && !is_lit(app, second.label));
    driver_tap(app, KEY_ENTER);
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE,
                                  .position = point_nearest(box_center(first.box))});
    assert_true(!is_lit(app, first.label) && is_lit(app, second.label));
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_seeks_land_on_the_hash_of_playing_straight_there),
        cmocka_unit_test(neither_a_replay_nor_a_bot_is_given_advice),
        cmocka_unit_test(a_lesson_names_its_keys_only_to_someone_who_can_press_them),
        cmocka_unit_test(keyframes_cover_the_whole_of_an_hour),
        cmocka_unit_test(holding_step_back_queues_nothing_and_letting_go_stops_it),
        cmocka_unit_test(holding_step_queues_nothing),
        cmocka_unit_test(a_replaced_future_leaves_no_keyframe_behind),
        cmocka_unit_test(each_device_alone_pauses_seeks_and_changes_speed),
        cmocka_unit_test(dragging_past_the_end_does_not_end_the_replay),
        cmocka_unit_test(seeking_past_a_wrong_checkpoint_still_finds_it),
        cmocka_unit_test(the_lit_tab_is_the_one_shown_wherever_the_focus_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
