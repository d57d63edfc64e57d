#include "collide/box.h"

#include <limits.h>

#include "shapes.h"

typedef struct {
    const char *name;
    Box a, b, shared;
} OverlapCase;

static const OverlapCase overlap_cases[] = {
    {"sharing a side is a miss", {0, 0, 10, 10}, {10, 0, 10, 10}, {0}},
    {"sharing a floor is a miss", {0, 0, 10, 10}, {0, 10, 10, 10}, {0}},
    {"sharing a corner is a miss", {0, 0, 10, 10}, {10, 10, 10, 10}, {0}},
    {"one pixel in is a hit", {0, 0, 10, 10}, {9, 9, 10, 10}, {9, 9, 1, 1}},
    {"a cross has no corner inside", {4, 0, 2, 10}, {0, 4, 10, 2}, {4, 4, 2, 2}},
    {"one inside the other", {-9, -9, 20, 20}, {-2, -3, 4, 5}, {-2, -3, 4, 5}},
    {"no width hits nothing", {0, 0, 10, 10}, {5, 5, 0, 3}, {0}},
    {"no height hits nothing", {0, 0, 10, 10}, {5, 5, 3, 0}, {0}},
    {"a negative size hits nothing", {0, 0, 10, 10}, {8, 8, -4, -4}, {0}},
    {"opposite ends of int", {INT_MIN, 0, 9, 9}, {INT_MAX - 9, 0, 9, 9}, {0}},
    {"the widest boxes", {INT_MIN, 0, INT_MAX, 1}, {-2, 0, INT_MAX, 1}, {-2, 0, 1, 1}},
};

static void overlaps_in_either_order(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(overlap_cases); i++) {
        const OverlapCase test = overlap_cases[i];
        expect_int(test.name, box_overlaps(test.a, test.b), test.shared.w > 0);
        expect_int(test.name, box_overlaps(test.b, test.a), test.shared.w > 0);
        expect_box(test.name, box_intersection(test.a, test.b), test.shared);
        expect_box(test.name, box_intersection(test.b, test.a), test.shared);
    }
}

static void owns_only_its_left_and_top_edges(void **state)
{
    (void)state;
    const Box box = {2, 3, 4, 5};
    assert_true(box_contains(box, (Point){2, 3}));
    assert_true(box_contains(box, (Point){5, 7}));
    assert_false(box_contains(box, (Point){1, 3}));
    assert_false(box_contains(box, (Point){2, 2}));
    assert_false(box_contains(box, (Point){6, 7}));
    assert_false(box_contains(box, (Point){5, 8}));
    assert_false(box_contains((Box){2, 3, 0, 0}, (Point){2, 3}));
}

static void center_may_fall_between_pixels(void **state)
{
    (void)state;
    check_vec2_near("odd size", box_center((Box){-4, 10, 5, 6}), (Vec2){-1.5f, 13}, 0);
    const Box far = {INT_MAX - 2, INT_MIN, 2, 2};
    check_vec2_near("ends of int", box_center(far), (Vec2){0x1p31f, -0x1p31f}, 0);
}

static void positions_round_to_the_nearest_pixel(void **state)
{
    (void)state;
    expect_box("even size", box_around((Vec2){300, 200}, 64, 32), (Box){268, 184, 64, 32});
    expect_box("odd size", box_around((Vec2){2.5f, 2.5f}, 5, 3), (Box){0, 1, 5, 3});
    expect_box("halves go up", box_around((Vec2){0.5f, -0.5f}, 2, 2), (Box){0, -1, 2, 2});
    expect_box("below zero", box_around((Vec2){-5.7f, -5.2f}, 2, 2), (Box){-7, -6, 2, 2});
    const Body body = {.center = {10.4f, 20.6f}, .width = 4, .height = 6};
    expect_box("a body", body_box(body), (Box){8, 18, 4, 6});
    const Point nearest = point_nearest((Vec2){-1.7f, 2.5f});
    assert_int_equal(nearest.x, -2);
    assert_int_equal(nearest.y, 3);
}

static void grows_and_shrinks_on_every_side(void **state)
{
    (void)state;
    const Box box = {10, 20, 6, 8};
    expect_box("grown", box_grown(box, 2), (Box){8, 18, 10, 12});
    expect_box("shrunk", box_grown(box, -2), (Box){12, 22, 2, 4});
    assert_true(box_is_empty(box_grown(box, -3)));
    assert_true(box_is_empty(box_grown(box, INT_MIN)));
}

static void new_boxes_stop_at_the_ends_of_int(void **state)
{
    (void)state;
    const Box corner = {INT_MAX - 4, INT_MIN, 4, 4};
    expect_box("grown", box_grown(corner, 3), (Box){INT_MAX - 7, INT_MIN, 7, 7});
    expect_box("too wide", box_from_edges(-2e9, 0, 2e9, 1), (Box){-2000000000, 0, INT_MAX, 1});
    assert_true(box_is_empty(box_around((Vec2){1e30f, -1e30f}, 8, 8)));
    const Point nearest = point_nearest((Vec2){1e30f, -1e30f});
    assert_int_equal(nearest.x, INT_MAX);
    assert_int_equal(nearest.y, INT_MIN);
}

static void intersection_is_the_pixels_that_both_contain(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(1);
    for (int trial = 0; trial < 2000; trial++) {
        const Box a = random_box(&rng, 4, -1, 8);
        const Box b = random_box(&rng, 4, -1, 8);
        const Box shared = box_intersection(a, b);
        bool any_in_both = false;
        for (int y = -5; y <= 12; y++) {
            for (int x = -5; x <= 12; x++) {
                const Point pixel = {x, y};
                const bool in_both = box_contains(a, pixel) && box_contains(b, pixel);
                assert_int_equal(box_contains(shared, pixel), in_both);
                any_in_both = any_in_both || in_both;
            }
        }
        assert_int_equal(box_overlaps(a, b), any_in_both);
        assert_int_equal(box_overlaps(b, a), any_in_both);
    }
}

static void nearest_place_is_inside_or_on_the_outline(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        Vec2 position, nearest;
    } places[] = {
        {"inside stays put", {12.5f, 21}, {12.5f, 21}},
        {"beside the left edge", {-3, 25}, {10, 25}},
        {"above the top edge", {15, 0}, {15, 20}},
        {"past the far corner", {99, 99}, {40, 60}},
    };
    for (int i = 0; i < (int)COUNT_OF(places); i++) {
        const Vec2 found = box_nearest((Box){10, 20, 30, 40}, places[i].position);
        check_near(places[i].name, found.x, places[i].nearest.x, 0.0f);
        check_near(places[i].name, found.y, places[i].nearest.y, 0.0f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overlaps_in_either_order),
        cmocka_unit_test(owns_only_its_left_and_top_edges),
        cmocka_unit_test(center_may_fall_between_pixels),
        cmocka_unit_test(positions_round_to_the_nearest_pixel),
        cmocka_unit_test(nearest_place_is_inside_or_on_the_outline),
        cmocka_unit_test(grows_and_shrinks_on_every_side),
        cmocka_unit_test(new_boxes_stop_at_the_ends_of_int),
        cmocka_unit_test(intersection_is_the_pixels_that_both_contain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
