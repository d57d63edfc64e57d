/* Named cases at the ends of int and float. test_any_number.c tries them in every mixture. */
#include <float.h>
#include <limits.h>

#include "collide/bounce.h"
#include "collide/chip.h"
#include "collide/hex.h"
#include "collide/separate.h"
#include "collide/sweep.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "shapes.h"

static const Box SQUARE = {0, 0, 10, 10};
static const Vec2 STILL = {0, 0};

static void vectors_and_angles_of_any_size(void **state)
{
    (void)state;
    const Vec2 huge = {0x3p100f, 0x4p100f};
    const Vec2 tiny = {3 * FLT_TRUE_MIN, 4 * FLT_TRUE_MIN};
    check_near("huge length", vec2_length(huge), 0x5p100f, 0);
    check_near("tiny length", vec2_length(tiny), 5 * FLT_TRUE_MIN, 0);
    check_vec2_near("tiny direction", vec2_normalize(tiny), (Vec2){0.6f, 0.8f}, 0);
    check_vec2_near("limited", vec2_limit(huge, 5), (Vec2){3, 4}, 0);
    check_vec2_near("reflected", vec2_reflect((Vec2){FLT_MAX, 1}, (Vec2){-1, 0}),
                    (Vec2){-FLT_MAX, 1}, 0);
    check_vec2_near("whole turns", angle_direction(360 * 0x1p90f), (Vec2){1, 0}, 0);
    expect_int("too high to round", round_to_int(0x1p31f), INT_MAX);
    expect_int("too low to round", round_to_int(-INFINITY), INT_MIN);
    expect_int("not a number", round_to_int(NAN), 0);
}

static void boxes_stay_where_they_were_meant(void **state)
{
    (void)state;
    expect_box("a NaN edge", box_from_edges((double)NAN, 0, 5, 5), (Box){0});
    expect_box("the largest margin", box_grown(SQUARE, INT_MAX),
               (Box){-1073741818, -1073741818, INT_MAX - 1, INT_MAX - 1});
    expect_box("an endless circle", circle_bounds((Circle){{0, 0}, INFINITY}),
               (Box){INT_MIN / 2, INT_MIN / 2, INT_MAX, INT_MAX});
    assert_false(box_contains((Box){INT_MIN, 0, 5, 5}, point_nearest((Vec2){NAN, 0})));
}

static void what_is_not_a_circle_misses(void **state)
{
    (void)state;
    const Circle others[] = {
        {{NAN, 5}, 9}, {{5, NAN}, 9}, {{5, 5}, NAN}, {{1, 5}, -9}, {{-INFINITY, 5}, INFINITY}};
    const Circle ball = {{5, 5}, 20};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(circle_overlaps(others[i], ball));
        assert_false(circle_overlaps_box(others[i], SQUARE));
        assert_false(sweep_circle_circle(others[i], (Vec2){9, 0}, ball).hit);
        assert_false(sweep_circle_box(others[i], (Vec2){9, 0}, SQUARE, STILL).hit);
    }
}

static void a_sweep_from_afar_finds_the_right_face(void **state)
{
    (void)state;
    const Sweep box = sweep_circle_box((Circle){{1e30f, 5}, 1}, (Vec2){-2e30f, 0}, SQUARE, STILL);
    check_near("time", box.time, 0.5f, 0);
    check_vec2_near("point", box.point, (Vec2){10, 5}, 0);
    check_vec2_near("normal", box.normal, (Vec2){1, 0}, 0);

    const Circle speck = {{0, 0}, 0x5p-100f};
    const Sweep tiny = sweep_circle_circle((Circle){{-10, 0x3p-100f}, 0}, (Vec2){20, 0}, speck);
    check_vec2_near("a speck's normal", tiny.normal, (Vec2){-0.8f, 0.6f}, 1e-7f);
}

static void a_body_comes_back_from_any_distance(void **state)
{
    (void)state;
    /* The centre ranges from 1 to 9, so a round trip is 16, and 2^100 is as good as 0. */
    Body body = {{0x1p100f, -INFINITY}, {3, -3}, 2, 2};
    assert_true(bounce_off_walls(&body, SQUARE).hit);
    check_vec2_near("centre", body.center, (Vec2){2, 1}, 0);
    check_vec2_near("velocity", body.velocity, (Vec2){-3, 3}, 0);

    body.center = (Vec2){NAN, 50};
    assert_false(bounce_off_walls(&body, SQUARE).hit);
}

static void any_masses_bounce_at_any_speed(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        float mass_a, mass_b, speed;
        Vec2 after; /* a's speed and b's, having met head on */
    } cases[] = {
        {"the heaviest", FLT_MAX, FLT_MAX, 1, {-1, 1}},
        {"the heaviest, three to one", 0x3p126f, 0x1p126f, 1, {0, 2}},
        {"the lightest", FLT_TRUE_MIN, FLT_TRUE_MIN, 1, {-1, 1}},
        {"one of each", FLT_MAX, FLT_TRUE_MIN, 1, {1, 3}},
        {"no masses", 0, 0, 1, {-1, 1}},
        {"immovable", 1, INFINITY, 1, {-3, -1}},
        {"the fastest", 1, 1, FLT_MAX, {-FLT_MAX, FLT_MAX}},
        {"faster than a float", 1, 0, FLT_MAX, {FLT_MAX, FLT_MAX}},
        {"not a mass", NAN, 1, 1, {1, -1}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Body a = {{0, 0}, {cases[i].speed, 0}, 10, 10};
        Body b = {{8, 0}, {-cases[i].speed, 0}, 10, 10};
        separate_bodies(&a, cases[i].mass_a, &b, cases[i].mass_b);
        check_vec2_near(cases[i].name, (Vec2){a.velocity.x, b.velocity.x}, cases[i].after, 0);
    }
}

static void a_far_ball_finds_the_nearest_cell(void **state)
{
    (void)state;
    const HexGrid grid = {.diameter = 10, .columns = 4, .rows = 1};
    const uint8_t contents[4] = {0};
    expect_int("far right", hex_nearest_free(grid, contents, (Vec2){FLT_MAX, 0}).cell.column, 3);
    expect_int("far below", hex_nearest_free(grid, contents, (Vec2){24, 1e9f}).cell.column, 2);
    expect_int("beyond the ints", hex_neighbors(grid, (HexCell){INT_MAX, INT_MIN}).count, 0);
}

static void an_empty_mask_is_never_read(void **state)
{
    (void)state;
    const Mask none = {.width = INT_MIN, .height = INT_MIN};
    assert_false(mask_overlaps(&none, &none, (Point){INT_MIN, INT_MIN}));
    assert_int_equal(chip_crater((MaskRows){.height = INT_MAX}, (Point){0, 0}, INT_MAX), 0);
    Mask *const thin = mask_from_alpha(NULL, 0, INT_MAX);
    assert_int_equal(thin->height, INT_MAX);
    mask_free(thin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_and_angles_of_any_size),
        cmocka_unit_test(boxes_stay_where_they_were_meant),
        cmocka_unit_test(what_is_not_a_circle_misses),
        cmocka_unit_test(a_sweep_from_afar_finds_the_right_face),
        cmocka_unit_test(a_body_comes_back_from_any_distance),
        cmocka_unit_test(any_masses_bounce_at_any_speed),
        cmocka_unit_test(a_far_ball_finds_the_nearest_cell),
        cmocka_unit_test(an_empty_mask_is_never_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
