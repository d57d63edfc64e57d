/* Stampede's room, its wave and its camera. */
#include <string.h>

#include "core/array.h"
#include "fixture.h"
#include "formats/load.h"
#include "games/bears/level.h"

enum {
    CROWD = 1000,
    LONGEST_WAVE_TICKS = 30 * TICKS_PER_SECOND,
};

static Playthrough open_crowd(int crowd, uint32_t seed)
{
    const Setup setup = {.mode = &BEARS_MODES[BEARS_STAMPEDE],
                         .level = 1,
                         .dial = crowd,
                         .has_seed = true,
                         .seed = seed};
    Playthrough run = {0};
    Problem problem;
    assert_true(playthrough_load(&run, &BEARS_GAME, setup, &problem));
    return run;
}

static void light_one_and_wait(Playthrough *run)
{
    assert_int_equal(run_ticks(run, 1, click_at(640, 400), &BEARS_LIGHT), 1);
    for (int tick = 0; !bears_is_settled(run->state); tick++) {
        assert_true(tick < LONGEST_WAVE_TICKS);
        wait_ticks(run, 1, NULL);
    }
}

static void one_lit_bear_sends_a_wave_through_most_of_the_room(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 5; seed++) {
        Playthrough run = open_crowd(CROWD, seed);
        const Bears *const game = run.state;
        light_one_and_wait(&run);
        assert_in_range(game->best_chain, CROWD * 8 / 10, CROWD);
        check_counters(game);
        playthrough_close(&run);
    }
}

static void the_camera_stays_close_until_the_wave_starts(void **state)
{
    (void)state;
    Playthrough run = open_crowd(CROWD, 1);
    const Bears *const game = run.state;
    wait_ticks(&run, 60, NULL);
    assert_true(game->camera.scale == 1.6f);
    light_one_and_wait(&run);
    assert_true(game->camera.scale < 0.5f);
    playthrough_close(&run);
}

static void pots_never_run_out(void **state)
{
    (void)state;
    Playthrough run = open_crowd(CROWD, 1);
    for (int click = 0; click < 30; click++) {
        assert_int_equal(run_ticks(&run, 2, click_at(640, 400), &BEARS_POT), 1);
    }
    assert_int_equal(playthrough_status(&run).outcome, OUTCOME_PLAYING);
    playthrough_close(&run);
}

static void the_room_grows_with_the_crowd_and_nobody_starts_overlapping(void **state)
{
    (void)state;
    const int crowds[] = {MIN_CROWD, 101, 777, USUAL_CROWD, MAX_CROWD};
    for (int i = 0; i < COUNT_OF(crowds); i++) {
        Playthrough run = open_crowd(crowds[i], 1);
        const Bears *const game = run.state;
        const Box room = level_of(&run)->room;
        assert_int_equal(game->bears_left, crowds[i]);
        assert_in_range((int64_t)room.w * room.h / crowds[i], 4750, 4801);
        assert_int_equal(((const BearsStage *)run.stage.data)->pair_count, 0);
        for (int bear = 0; bear < game->bear_count; bear++) {
            const Box box = sprite_box(&game->bears[bear].sprite);
            const Box inside = box_intersection(box, room);
            assert_true(inside.w == box.w && inside.h == box.h);
        }
        playthrough_close(&run);
    }
}

static void from_afar_xray_marks_the_bears_around_the_pointer(void **state)
{
    (void)state;
    Playthrough run = open_crowd(USUAL_CROWD, 1);
    const Bears *const game = run.state;
    const Sprite *const last = &game->bears[USUAL_CROWD - 1].sprite;
    Xray xray = {.visible = level_of(&run)->room, .pointer = point_nearest(last->body.center)};
    bears_xray(game, run.stage.data, &xray);
    assert_non_null(find_shape(&xray, XRAY_BOX, sprite_box(last)));
    assert_null(find_shape(&xray, XRAY_BOX, sprite_box(&game->bears[0].sprite)));
    xray_free(&xray);
    playthrough_close(&run);
}

static void steer_camera(Camera *camera, Cursor *cursor, Controls controls, Box room)
{
    cursor_update(cursor, controls, CAMERA_WINDOW);
    camera_update(camera, cursor, controls, room);
}

static void the_camera_zooms_about_the_cursor(void **state)
{
    (void)state;
    const Box room = {0, 0, 9856, 4800}; /* eight times the window */
    Camera camera = camera_over(room);
    Cursor cursor = cursor_at((Vec2){0});
    Controls controls = {.pointing = true, .pointer = {640, 396}};
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        steer_camera(&camera, &cursor, controls, room);
    }
    assert_true(camera.scale == 0.125f);

    /* 300 pixels across the window and 100 down is eight times as far into the room. */
    controls.pointer = (Point){CAMERA_WINDOW.x + 300, CAMERA_WINDOW.y + 100};
    controls.held = button_bit(BUTTON_MORE);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        steer_camera(&camera, &cursor, controls, room);
        const Vec2 under = view_from_canvas(camera_view(&camera, 1.0f), cursor.position);
        assert_true(vec2_distance(under, (Vec2){2400.0f, 800.0f}) < 1.0f);
    }
    assert_true(camera.scale == 3.0f);
}

static void the_second_button_drags_the_room_and_an_edge_pans(void **state)
{
    (void)state;
    const Box room = {0, 0, 9856, 4800};
    Camera camera = {.center = {5000, 2000}, .scale = 2.0f, .wanted_scale = 2.0f};
    Cursor cursor = cursor_at((Vec2){600, 400});
    const Controls drag = {
        .pointing = true, .pointer = {700, 360}, .held = button_bit(BUTTON_SECOND)};
    steer_camera(&camera, &cursor, drag, room);
    assert_true(camera.center.x == 4950.0f && camera.center.y == 2020.0f);
    steer_camera(&camera, &cursor, (Controls){.pointing = true, .pointer = {1250, 400}}, room);
    assert_true(camera.center.x == 4956.0f && camera.center.y == 2020.0f);
}

static Controls random_camera_controls(Rng *rng)
{
    static const Button buttons[] = {BUTTON_MORE, BUTTON_LESS, BUTTON_SECOND, BUTTON_KNOB};
    Controls controls = {.pointing = rng_int(rng, 0, 1) == 0};
    controls.pointer.x = rng_int(rng, -50, CANVAS_WIDTH + 50);
    controls.pointer.y = rng_int(rng, -50, CANVAS_HEIGHT + 50);
    controls.move.x = MOVE_FULL * rng_int(rng, -1, 1);
    controls.move.y = MOVE_FULL * rng_int(rng, -1, 1);
    controls.held = button_bit(buttons[rng_int(rng, 0, COUNT_OF(buttons) - 1)]);
    return controls;
}

static void the_camera_never_shows_past_a_wall(void **state)
{
    (void)state;
    const int crowds[] = {MIN_CROWD, 333, USUAL_CROWD, MAX_CROWD};
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < COUNT_OF(crowds); i++) {
        Levels made = {0};
        bears_make_stampede(&(Setup){.dial = crowds[i]}, &made);
        const BearsLevel level = *(const BearsLevel *)levels_at(&made, 0);
        levels_free(&made);
        Camera camera = camera_over(level.room);
        Cursor cursor = cursor_at(box_center(CAMERA_WINDOW));
        Controls controls = {0};
        for (int tick = 0; tick < 20000; tick++) {
            controls = tick % 70 == 0 ? random_camera_controls(&rng) : controls;
            steer_camera(&camera, &cursor, controls, level.room);
            const View view = camera_view(&camera, rng_float(&rng, 0.0f, 1.0f));
            const Vec2 first = view_to_canvas(view, (Vec2){0});
            const Vec2 last =
                view_to_canvas(view, (Vec2){(float)level.room.w, (float)level.room.h});
            /* The room's sides are whole pixels, so its shape is not quite the window's. */
            const Box needed = box_grown(CAMERA_WINDOW, -2);
            assert_true(first.x <= (float)needed.x && first.y <= (float)needed.y);
            assert_true(last.x >= (float)box_right(needed) && last.y >= (float)box_bottom(needed));
        }
    }
}

static bool panel_says(const Playthrough *run, const char *words)
{
    const Look look = {.button_names = {[BUTTON_ACTION] = "A",
                                        [BUTTON_SECOND] = "B",
                                        [BUTTON_MORE] = "E",
                                        [BUTTON_LESS] = "Q"}};
    DrawList list = {0};
    draw_list_clear(&list);
    BEARS_GAME.draw_panel(run->state, run->stage.data, &look, &list);
    bool found = false;
    for (size_t i = 0; i < list.count && !found; i++) {
        const DrawItem *const item = &list.items[i];
        found = item->kind == DRAW_TEXT && strstr(draw_list_text(&list, item), words) != NULL;
    }
    draw_list_free(&list);
    return found;
}

static void the_panel_names_the_zoom_keys_and_offers_to_finish_at_the_quota(void **state)
{
    (void)state;
    Playthrough run = open_crowd(CROWD, 1);
    assert_true(panel_says(&run, "Zoom with E and Q."));
    Bears *const game = run.state;
    game->pots_used = 1;
    game->caught = 899;
    assert_false(panel_says(&run, "Finish"));
    game->caught = 900;
    assert_true(panel_says(&run, "Finish"));
    playthrough_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_lit_bear_sends_a_wave_through_most_of_the_room),
        cmocka_unit_test(the_camera_stays_close_until_the_wave_starts),
        cmocka_unit_test(pots_never_run_out),
        cmocka_unit_test(the_panel_names_the_zoom_keys_and_offers_to_finish_at_the_quota),
        cmocka_unit_test(the_room_grows_with_the_crowd_and_nobody_starts_overlapping),
        cmocka_unit_test(from_afar_xray_marks_the_bears_around_the_pointer),
        cmocka_unit_test(the_camera_zooms_about_the_cursor),
        cmocka_unit_test(the_second_button_drags_the_room_and_an_edge_pans),
        cmocka_unit_test(the_camera_never_shows_past_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
