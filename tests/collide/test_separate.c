#include "collide/separate.h"

#include <limits.h>

#include "shapes.h"

/* One of two 20 by 20 bodies on a level line. */
typedef struct {
    float x, velocity;
} Slider;

typedef struct {
    const char *name;
    float mass_a, mass_b;
    Slider a, b, a_after, b_after;
} PairCase;

static const PairCase pair_cases[] = {
    {"touching is left alone", 1, 1, {0, 3}, {20, -3}, {0, 3}, {20, -3}},
    {"equal masses swap velocities", 1, 1, {0, 3}, {16, -1}, {-2, -1}, {18, 3}},
    {"the same from the other side", 1, 1, {16, -1}, {0, 3}, {18, 3}, {-2, -1}},
    {"the heavy one gives way less", 3, 1, {0, 4}, {16, 0}, {-1, 2}, {19, 6}},
    {"the light one rebounds", 1, 3, {0, 4}, {16, 0}, {-3, -2}, {17, 2}},
    {"already parting: no bounce", 1, 1, {0, -1}, {16, 2}, {-2, -1}, {18, 2}},
    {"keeping pace: no bounce", 1, 1, {0, 2}, {16, 2}, {-2, 2}, {18, 2}},
    {"on the very same spot", 1, 1, {0, 0}, {0, 0}, {-10, 0}, {10, 0}},
};

static Body body_of(Slider slider)
{
    return (Body){{slider.x, 0}, {slider.velocity, 0}, 20, 20};
}

static void expect_body(const char *what, Body actual, Body expected)
{
    check_vec2_near(what, actual.center, expected.center, 0);
    check_vec2_near(what, actual.velocity, expected.velocity, 0);
}

static void two_bodies_share_the_push_and_the_bounce(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(pair_cases); i++) {
        const PairCase test = pair_cases[i];
        Body a = body_of(test.a);
        Body b = body_of(test.b);
        const Contact contact = separate_bodies(&a, test.mass_a, &b, test.mass_b);
        expect_int(test.name, contact.hit, test.a.x != test.a_after.x);
        expect_body(test.name, a, body_of(test.a_after));
        expect_body(test.name, b, body_of(test.b_after));
    }
}

static void the_contact_is_the_overlap_before_parting(void **state)
{
    (void)state;
    Body a = {{0, 0}, {1, 2}, 20, 20};
    Body b = {{6, 16}, {-3, 0}, 20, 20};
    const Contact contact = separate_bodies(&a, 1, &b, 1);
    expect_box("overlap", contact.overlap, (Box){-4, 6, 14, 4});
    check_vec2_near("point", contact.point, (Vec2){3, 8}, 0);
    check_vec2_near("normal", contact.normal, (Vec2){0, -1}, 0);
    expect_body("a", a, (Body){.center = {0, -2}, .velocity = {1, 0}});
    expect_body("b", b, (Body){.center = {6, 18}, .velocity = {-3, 2}});
}

typedef struct {
    const char *name;
    Vec2 center, velocity;
    Vec2 center_after, velocity_after, normal;
} SolidCase;

/* A body 10 wide and 20 high, against the box {0, 0, 100, 100}. */
static const SolidCase solid_cases[] = {
    {"touching is left alone", {-5, 50}, {3, 1}, {-5, 50}, {3, 1}, {0, 0}},
    {"from the left", {-3, 50}, {3, 1}, {-5, 50}, {-3, 1}, {-1, 0}},
    {"from the right", {103, 50}, {-3, 1}, {105, 50}, {3, 1}, {1, 0}},
    {"from above", {50.25f, -8}, {1, 3}, {50.25f, -10}, {1, -3}, {0, -1}},
    {"from below", {50, 108}, {1, -3}, {50, 110}, {1, 3}, {0, 1}},
    {"already leaving: no bounce", {-3, 50}, {-3, 1}, {-5, 50}, {-3, 1}, {-1, 0}},
    {"deep inside, by the nearest side", {50, 80}, {0, 0}, {50, 110}, {0, 0}, {0, 1}},
};

static void a_solid_box_pushes_a_body_out_the_shortest_way(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(solid_cases); i++) {
        const SolidCase test = solid_cases[i];
        Body body = {test.center, test.velocity, 10, 20};
        const Contact contact = separate_from_box(&body, (Box){0, 0, 100, 100});
        expect_int(test.name, contact.hit, !vec2_is_zero(test.normal));
        check_vec2_near(test.name, contact.normal, test.normal, 0);
        check_vec2_near(test.name, body.center, test.center_after, 0);
        check_vec2_near(test.name, body.velocity, test.velocity_after, 0);
    }
}

static void a_solid_may_reach_the_ends_of_int(void **state)
{
    (void)state;
    Body body = {{0, 0}, {0, 2}, 10, 10};
    assert_true(separate_from_box(&body, (Box){-1000000000, 0, INT_MAX, INT_MAX}).hit);
    expect_body("on the floor", body, (Body){.center = {0, -5}, .velocity = {0, -2}});
}

static Vec2 momentum(Body a, float mass_a, Body b, float mass_b)
{
    return vec2_add(vec2_scale(a.velocity, mass_a), vec2_scale(b.velocity, mass_b));
}

static float energy(Body body, float mass)
{
    return mass * vec2_dot(body.velocity, body.velocity) / 2;
}

static const float max_speeds[] = {0.1f, 5, 300, 1e5f};

static void energy_and_momentum_are_kept(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(8);
    for (int trial = 0; trial < 10000; trial++) {
        const float max_speed = max_speeds[trial % COUNT_OF(max_speeds)];
        Body a = random_body(&rng, 20, max_speed);
        Body b = random_body(&rng, 20, max_speed);
        const float mass_a = rng_float(&rng, 0.1f, 10);
        const float mass_b = rng_float(&rng, 0.1f, 10);
        const Vec2 momentum_before = momentum(a, mass_a, b, mass_b);
        const float energy_before = energy(a, mass_a) + energy(b, mass_b);
        separate_bodies(&a, mass_a, &b, mass_b);
        check_vec2_near("momentum", momentum(a, mass_a, b, mass_b), momentum_before,
                        (mass_a + mass_b) * max_speed * 1e-6f);
        check_near("energy", energy(a, mass_a) + energy(b, mass_b), energy_before,
                   energy_before * 1e-5f);
    }
}

static void parted_bodies_touch_and_do_not_meet_again(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(9);
    int hits = 0;
    for (int trial = 0; trial < 10000; trial++) {
        const float max_speed = max_speeds[trial % COUNT_OF(max_speeds)];
        Body a = random_body(&rng, 20, max_speed);
        Body b = random_body(&rng, 20, max_speed);
        const float mass_b = rng_float(&rng, 0.1f, 10);
        if (separate_bodies(&a, 1, &b, mass_b).hit) {
            hits++;
            assert_true(box_overlaps(box_grown(body_box(a), 1), body_box(b)));
            for (int tick = 0; tick < 10; tick++) {
                assert_false(box_overlaps(body_box(a), body_box(b)));
                move_one_tick(&a);
                move_one_tick(&b);
            }
        }
    }
    assert_true(hits > 1000);
}

static void a_body_never_sticks_to_a_solid(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(10);
    int hits = 0;
    for (int trial = 0; trial < 10000; trial++) {
        Body body = random_body(&rng, 20, max_speeds[trial % COUNT_OF(max_speeds)]);
        const Box solid = random_box(&rng, 30, 1, 80);
        const float speed = vec2_length(body.velocity);
        if (separate_from_box(&body, solid).hit) {
            hits++;
            check_near("speed", vec2_length(body.velocity), speed, 0);
            for (int tick = 0; tick < 10; tick++) {
                assert_false(box_overlaps(body_box(body), solid));
                move_one_tick(&body);
            }
        }
    }
    assert_true(hits > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_bodies_share_the_push_and_the_bounce),
        cmocka_unit_test(the_contact_is_the_overlap_before_parting),
        cmocka_unit_test(a_solid_box_pushes_a_body_out_the_shortest_way),
        cmocka_unit_test(a_solid_may_reach_the_ends_of_int),
        cmocka_unit_test(energy_and_momentum_are_kept),
        cmocka_unit_test(parted_bodies_touch_and_do_not_meet_again),
        cmocka_unit_test(a_body_never_sticks_to_a_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
