#include "fixture.h"
#include "games/bread/bread.h"

static void the_bat_has_a_top_speed_under_the_mouse(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic_step(&picnic, pointing_at(0, 640));
    assert_int_equal(picnic.game.bats[0].center.x, 614);
}

static void where_it_lands_sets_the_angle(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        float x;
        Vec2 direction;
    } cases[] = {
        {"the middle is 6 degrees", 640, {0.1045f, -0.9945f}},
        {"half way left is 31", 608, {-0.5150f, -0.8572f}},
        {"the right crust is 62", 710, {0.8829f, -0.4695f}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Picnic picnic;
        picnic_open(&picnic);
        picnic_throw(&picnic, (Vec2){cases[i].x, 605}, (Vec2){0, 1});
        picnic_wait(&picnic, 1);
        check_vec2_near(cases[i].name, picnic.game.cheeses[0].direction, cases[i].direction,
                        0.001f);
    }
}

static void a_swing_adds_pace(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic_throw(&picnic, (Vec2){640, 600}, (Vec2){0, 1});
    picnic_step(&picnic, pointing_at(640, 630));
    check_near("10, 0.1 for the return and 3 for the swing",
               vec2_length(cheese_velocity(&picnic.game.cheeses[0])), 13.1f, 0.001f);
}

static void the_bat_stops_rather_than_crush_the_cheese(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.game.bats[0].center.x = 256;
    picnic.game.cheeses[0].center = (Vec2){176, 640};
    picnic_step(&picnic, pointing_at(0, 640));
    assert_int_equal(picnic.game.bats[0].center.x, 256);
    check_vec2_near("cheese", picnic.game.cheeses[0].center, (Vec2){176, 640}, 0);
}

static void a_tough_tomato_loses_one_hit_unless_the_cheese_is_toasted(void **state)
{
    (void)state;
    for (int toasted = 0; toasted < 2; toasted++) {
        Picnic picnic;
        picnic_open(&picnic);
        picnic.game.layout.cells[0] = 3;
        picnic_throw(&picnic, (Vec2){190, 183}, (Vec2){0, -1});
        picnic.game.cheeses[0].is_toasted = toasted;
        picnic_wait(&picnic, 1);
        assert_int_equal(picnic.game.layout.cells[0], toasted ? 0 : 2);
        assert_int_equal(picnic.game.score, toasted ? 20 : 0);
        check_near("heading", picnic.game.cheeses[0].direction.y, toasted ? -1.0f : 1.0f, 0);
    }
}

static void a_return_bursts_one_of_the_last_six(void **state)
{
    (void)state;
    for (int left = 6; left <= 7; left++) {
        Picnic picnic;
        picnic_open(&picnic);
        memset(picnic.game.layout.cells, CELL_EMPTY, (size_t)(16 - left));
        picnic_throw(&picnic, (Vec2){640, 605}, (Vec2){0, 1});
        picnic_wait(&picnic, 3);
        assert_int_equal(layout_count_tomatoes(&picnic.game.layout), left == 6 ? 5 : 7);
    }
}

static void the_third_drop_ends_the_game(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    for (int lives = 2; lives >= 0; lives--) {
        picnic.game.phase = PICNIC_RALLY;
        picnic_throw(&picnic, (Vec2){300, 715}, (Vec2){0, 1});
        picnic_wait(&picnic, 1 + PAUSE_TICKS);
        assert_int_equal(picnic.game.lives, lives);
        assert_int_equal(picnic.game.outcome, lives > 0 ? OUTCOME_PLAYING : OUTCOME_LOST);
    }
}

static void lives_and_score_carry_on_to_the_next_layout(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.levels[1] = picnic.levels[0];
    picnic.stage.levels.count = 2;
    picnic.game.lives = 2;
    picnic.game.layout = (Layout){LAYOUT_COLUMNS, USUAL_ROWS, .cells = {CELL_TOMATO}};
    picnic_throw(&picnic, (Vec2){190, 183}, (Vec2){0, -1});
    picnic_wait(&picnic, 1 + PAUSE_TICKS);
    assert_int_equal(picnic.game.level, 1);
    assert_int_equal(layout_count_tomatoes(&picnic.game.layout), 16);
    assert_int_equal(picnic.game.lives, 2);
    assert_int_equal(picnic.game.score, 20);
}

static void cheese_stuck_in_crockery_comes_back_for_nothing(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    memset(picnic.game.layout.cells + 16, CELL_CROCKERY, 16);
    memset(picnic.game.layout.cells + 64, CELL_CROCKERY, 16);
    picnic_throw(&picnic, (Vec2){640, 240}, (Vec2){0.6f, 0.8f});
    picnic_wait(&picnic, 721);
    assert_int_equal(picnic.game.phase, PICNIC_SERVING);
    assert_int_equal(picnic.game.lives, 3);
}

static void the_tune_changes_with_the_level(void **state)
{
    (void)state;
    Picnic picnic;
    picnic_open(&picnic);
    picnic.levels[1].music = BREAD_NIGHT_MUSIC;
    picnic.stage.levels.count = 2;
    picnic.stage.first = 15;
    picnic.game.level = 15;
    assert_string_equal(BREAD_GAME.status(&picnic.game, &picnic.stage).music, "picnic");
    picnic.game.level = 16;
    assert_string_equal(BREAD_GAME.status(&picnic.game, &picnic.stage).music, "picnic_night");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bat_has_a_top_speed_under_the_mouse),
        cmocka_unit_test(where_it_lands_sets_the_angle),
        cmocka_unit_test(a_swing_adds_pace),
        cmocka_unit_test(the_bat_stops_rather_than_crush_the_cheese),
        cmocka_unit_test(a_tough_tomato_loses_one_hit_unless_the_cheese_is_toasted),
        cmocka_unit_test(a_return_bursts_one_of_the_last_six),
        cmocka_unit_test(the_third_drop_ends_the_game),
        cmocka_unit_test(lives_and_score_carry_on_to_the_next_layout),
        cmocka_unit_test(cheese_stuck_in_crockery_comes_back_for_nothing),
        cmocka_unit_test(the_tune_changes_with_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
