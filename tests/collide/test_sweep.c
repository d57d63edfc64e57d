#include "collide/sweep.h"

#include "shapes.h"

enum {
    TRIALS = 4000,
    STEPS = 500
};

typedef struct {
    const char *name;
    Circle moving;
    Vec2 motion;
    Sweep expected;
} CircleCase;

static const Circle STILL = {{10, 0}, 3};
static const CircleCase circle_cases[] = {
    {"head on", {{0, 0}, 2}, {10, 0}, {true, 0.5f, {7, 0}, {-1, 0}}},
    {"off centre", {{0, 3}, 2}, {12, 0}, {true, 0.5f, {7.6f, 1.8f}, {-0.8f, 0.6f}}},
    {"too fast to be seen inside", {{0, 0}, 2}, {1000, 0}, {true, 0.005f, {7, 0}, {-1, 0}}},
    {"arriving as the move ends", {{0, 0}, 2}, {5, 0}, {true, 1, {7, 0}, {-1, 0}}},
    {"stopping short", {{0, 0}, 2}, {4.99f, 0}, {0}},
    {"a graze", {{0, 5}, 2}, {20, 0}, {0}},
    {"touching and closing", {{5, 0}, 2}, {1, 0}, {true, 0, {7, 0}, {-1, 0}}},
    {"touching and leaving", {{5, 0}, 2}, {-1, 0}, {0}},
    {"overlapping and closing", {{10, 1}, 2}, {0, -1}, {true, 0, {10, 3}, {0, 1}}},
    {"overlapping at rest", {{10, 1}, 2}, {0, 0}, {0}},
    {"on the same centre", {{10, 0}, 2}, {1, 0}, {0}},
};

typedef struct {
    const char *name;
    Circle moving;
    Vec2 motion, box_motion;
    Sweep expected;
} BoxCase;

static const Box BOX = {0, 0, 20, 10};
static const BoxCase box_cases[] = {
    {"the left side", {{-10, 5}, 5}, {10, 0}, {0, 0}, {true, 0.5f, {0, 5}, {-1, 0}}},
    {"the right side", {{30, 5}, 5}, {-10, 0}, {0, 0}, {true, 0.5f, {20, 5}, {1, 0}}},
    {"the top", {{5, -10}, 5}, {4, 10}, {0, 0}, {true, 0.5f, {7, 0}, {0, -1}}},
    {"the bottom, at the last moment", {{5, 20}, 5}, {0, -5}, {0, 0}, {true, 1, {5, 10}, {0, 1}}},
    {"a corner", {{-10, -3}, 5}, {12, 0}, {0, 0}, {true, 0.5f, {0, 0}, {-0.8f, -0.6f}}},
    {"past a round corner", {{-8, 0}, 5}, {8, -8}, {0, 0}, {0}},
    {"sliding along the top", {{-10, -5}, 5}, {50, 0}, {0, 0}, {0}},
    {"sliding along the bottom", {{-10, 15}, 5}, {50, 0}, {0, 0}, {0}},
    {"the box comes to the ball", {{35, 5}, 5}, {0, 0}, {20, 0}, {true, 0.5f, {30, 5}, {1, 0}}},
    {"both keep pace", {{-6, 5}, 5}, {9, 0}, {9, 0}, {0}},
    {"touching and closing", {{5, -5}, 5}, {0, 1}, {0, 0}, {true, 0, {5, 0}, {0, -1}}},
    {"touching and leaving", {{5, -5}, 5}, {0, -1}, {0, 0}, {0}},
    {"inside and sinking", {{18, 5}, 1}, {-1, 0}, {0, 0}, {true, 0, {20, 5}, {1, 0}}},
    {"inside and leaving", {{18, 5}, 1}, {1, 0}, {0, 0}, {0}},
    {"midway, any move is a way out", {{10, 5}, 1}, {0, 1}, {0, 0}, {0}},
    {"a point meets a side", {{-5, 5}, 0}, {10, 0}, {0, 0}, {true, 0.5f, {0, 5}, {-1, 0}}},
    {"a point meets a corner", {{-5, -5}, 0}, {10, 10}, {0, 0}, {true, 0.5f, {0, 0}, {0, -1}}},
};

static void expect_sweep(const char *name, Sweep actual, Sweep expected)
{
    expect_int(name, actual.hit, expected.hit);
    check_near(name, actual.time, expected.time, 1e-6f);
    check_vec2_near(name, actual.point, expected.point, 1e-5f);
    check_vec2_near(name, actual.normal, expected.normal, 1e-6f);
}

static void named_cases_against_a_circle(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(circle_cases); i++) {
        const CircleCase *const c = &circle_cases[i];
        expect_sweep(c->name, sweep_circle_circle(c->moving, c->motion, STILL), c->expected);
    }
}

static void named_cases_against_a_box(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(box_cases); i++) {
        const BoxCase *const c = &box_cases[i];
        expect_sweep(c->name, sweep_circle_box(c->moving, c->motion, BOX, c->box_motion),
                     c->expected);
    }
    assert_false(sweep_circle_box(STILL, (Vec2){20, 0}, (Box){15, -5, 0, 10}, (Vec2){0, 0}).hit);
}

static Circle moved(Circle circle, Vec2 motion, float time)
{
    return (Circle){vec2_add(circle.center, vec2_scale(motion, time)), circle.radius};
}

static Circle random_circle(Rng *rng)
{
    const Vec2 center = random_vec2(rng, 60);
    return (Circle){center, rng_float(rng, 1, 20)};
}

/* A hit leaves the circle one radius from the point, along a unit normal that it moves against. */
static void expect_contact(Sweep sweep, Circle there, Vec2 closing)
{
    assert_true(sweep.time >= 0 && sweep.time <= 1);
    assert_true(vec2_dot(sweep.normal, closing) < 0);
    check_near("normal", vec2_length(sweep.normal), 1, 1e-5f);
    check_vec2_near("contact", moved((Circle){sweep.point, 0}, sweep.normal, there.radius).center,
                    there.center, 1e-3f);
}

static void circle_sweep_agrees_with_small_steps(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(3);
    int hits = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const Circle ball = random_circle(&rng);
        const Circle still = random_circle(&rng);
        const Vec2 motion = random_vec2(&rng, 200);
        if (circle_overlaps(ball, still)) {
            continue;
        }
        const Sweep sweep = sweep_circle_circle(ball, motion, still);
        for (int step = 0; step <= STEPS; step++) {
            const float time = (float)step / STEPS;
            if (circle_overlaps(moved(ball, motion, time), still)) {
                assert_true(sweep.hit && sweep.time <= time + 1e-5f);
            }
        }
        if (sweep.hit) {
            expect_contact(sweep, moved(ball, motion, sweep.time), motion);
            check_vec2_near("rim", sweep.point, moved(still, sweep.normal, still.radius).center,
                            1e-3f);
            hits++;
        }
    }
    assert_true(hits > 200);
}

static void box_sweep_agrees_with_small_steps(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(5);
    int hits = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const Circle ball = random_circle(&rng);
        const Box box = random_box(&rng, 30, 1, 40);
        const Vec2 motion = random_vec2(&rng, 200);
        const Vec2 box_motion = random_vec2(&rng, 100);
        const Vec2 closing = {motion.x - box_motion.x, motion.y - box_motion.y};
        if (circle_overlaps_box(ball, box)) {
            continue;
        }
        const Sweep sweep = sweep_circle_box(ball, motion, box, box_motion);
        for (int step = 0; step <= STEPS; step++) {
            const float time = (float)step / STEPS;
            if (circle_overlaps_box(moved(ball, closing, time), box)) {
                assert_true(sweep.hit && sweep.time <= time + 1e-5f);
            }
        }
        if (sweep.hit) {
            const Vec2 center = moved(ball, closing, sweep.time).center;
            expect_contact(sweep, moved(ball, motion, sweep.time), closing);
            assert_true(circle_overlaps_box((Circle){center, ball.radius + 1e-3f}, box));
            assert_false(circle_overlaps_box((Circle){center, ball.radius - 1e-3f}, box));
            assert_true(circle_overlaps_box(
                moved((Circle){sweep.point, 1e-3f}, box_motion, -sweep.time), box));
            hits++;
        }
    }
    assert_true(hits > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(named_cases_against_a_circle),
        cmocka_unit_test(named_cases_against_a_box),
        cmocka_unit_test(circle_sweep_agrees_with_small_steps),
        cmocka_unit_test(box_sweep_agrees_with_small_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
