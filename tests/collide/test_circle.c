#include "collide/circle.h"

#include <limits.h>

#include "shapes.h"

typedef struct {
    const char *name;
    Circle a, b;
    bool hit;
} CircleCase;

static const CircleCase circle_cases[] = {
    {"tangent circles hit", {{0, 0}, 2}, {{3, 4}, 3}, true},
    {"a hair apart is a miss", {{0, 0}, 2}, {{3, 4}, 2.999f}, false},
    {"only their boxes meet", {{0, 0}, 10}, {{15, 15}, 10}, false},
    {"one inside the other", {{0, 0}, 10}, {{1, 1}, 2}, true},
    {"two points on one spot", {{7, 7}, 0}, {{7, 7}, 0}, true},
    {"a miss that floats would round away", {{0, 0}, 5000}, {{10000, 1}, 5000}, false},
    {"squares too large for a float", {{0, 0}, 1e30f}, {{3e30f, 0}, 1e30f}, false},
};

typedef struct {
    const char *name;
    Circle circle;
    Box box;
    bool hit;
} BoxCase;

static const BoxCase box_cases[] = {
    {"inside the box", {{5, 5}, 1}, {0, 0, 10, 10}, true},
    {"around the box", {{5, 5}, 99}, {0, 0, 10, 10}, true},
    {"touching the left", {{-3, 5}, 3}, {0, 0, 10, 10}, true},
    {"touching the right", {{13, 5}, 3}, {0, 0, 10, 10}, true},
    {"just above", {{5, -3.01f}, 3}, {0, 0, 10, 10}, false},
    {"just below", {{5, 13.01f}, 3}, {0, 0, 10, 10}, false},
    {"touching a corner", {{13, 14}, 5}, {0, 0, 10, 10}, true},
    {"near a corner but clear of it", {{14, 14}, 5}, {0, 0, 10, 10}, false},
    {"an empty box", {{5, 5}, 9}, {5, 5, 0, 0}, false},
    {"touching at the end of int", {{0x1p31f, 0}, 1}, {0, 0, INT_MAX, 1}, true},
    {"a pixel short at the end of int", {{0x1p31f, 0}, 1}, {0, 0, INT_MAX - 1, 1}, false},
};

static void circles_overlap_in_either_order(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(circle_cases); i++) {
        const CircleCase test = circle_cases[i];
        expect_int(test.name, circle_overlaps(test.a, test.b), test.hit);
        expect_int(test.name, circle_overlaps(test.b, test.a), test.hit);
    }
}

static void a_circle_meets_the_nearest_point_of_a_box(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(box_cases); i++) {
        const BoxCase test = box_cases[i];
        expect_int(test.name, circle_overlaps_box(test.circle, test.box), test.hit);
    }
}

static void a_circle_contains_its_rim(void **state)
{
    (void)state;
    const Circle circle = {{10, 20}, 13};
    assert_true(circle_contains(circle, (Vec2){10, 20}));
    assert_true(circle_contains(circle, (Vec2){15, 8}));
    assert_false(circle_contains(circle, (Vec2){15, 7.99f}));
}

static void bounds_are_a_pixel_wider_than_the_circle(void **state)
{
    (void)state;
    expect_box("whole", circle_bounds((Circle){{10, 20}, 5}), (Box){4, 14, 12, 12});
    expect_box("fractions", circle_bounds((Circle){{-0.5f, 0.25f}, 1}), (Box){-3, -2, 5, 5});
}

/* With a whole-numbered centre, the nearest point of a box is whole-numbered too. */
static bool holds_a_point_of(Circle circle, Box box)
{
    for (int y = box.y; y <= box.y + box.h; y++) {
        for (int x = box.x; x <= box.x + box.w; x++) {
            if (circle_contains(circle, point_to_vec2((Point){x, y}))) {
                return true;
            }
        }
    }
    return false;
}

static void box_test_agrees_with_trying_every_point(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(2);
    for (int trial = 0; trial < 5000; trial++) {
        const Vec2 center = point_to_vec2(point_nearest(random_vec2(&rng, 10)));
        const Circle circle = {center, (float)rng_int(&rng, 0, 13)};
        const Box box = random_box(&rng, 10, 1, 8);
        assert_int_equal(circle_overlaps_box(circle, box), holds_a_point_of(circle, box));
    }
}

static void bounds_overlap_every_box_that_the_circle_does(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(3);
    int hits = 0;
    for (int trial = 0; trial < 20000; trial++) {
        /* Quarter pixels, so that exact touches are common. */
        const Vec2 quarters = point_to_vec2(point_nearest(random_vec2(&rng, 20)));
        const Circle circle = {vec2_scale(quarters, 0.25f), (float)rng_int(&rng, 0, 24) / 4};
        const Box box = random_box(&rng, 8, 1, 6);
        if (circle_overlaps_box(circle, box)) {
            assert_true(box_overlaps(circle_bounds(circle), box));
            hits++;
        }
    }
    assert_true(hits > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_overlap_in_either_order),
        cmocka_unit_test(a_circle_meets_the_nearest_point_of_a_box),
        cmocka_unit_test(a_circle_contains_its_rim),
        cmocka_unit_test(bounds_are_a_pixel_wider_than_the_circle),
        cmocka_unit_test(box_test_agrees_with_trying_every_point),
        cmocka_unit_test(bounds_overlap_every_box_that_the_circle_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
