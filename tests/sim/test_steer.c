#include "sim/steer.h"

#include "core/rng.h"
#include "support/check.h"

typedef struct {
    const char *name;
    Vec2 (*steer)(Vec2, Vec2, float);
    Vec2 a, b;
    float speed;
    Vec2 expected;
} SteerCase;

static const SteerCase CASES[] = {
    {"a level chase stays level", steer_chase, {1, 2}, {-9, 2}, 3, {-3, 0}},
    {"a slanting chase is no faster", steer_chase, {1, 2}, {31, 42}, 5, {3, 4}},
    {"the last step is short", steer_chase, {1, 2}, {4, 6}, 9, {3, 4}},
    {"one whole step away arrives", steer_chase, {1, 2}, {4, 6}, 5, {3, 4}},
    {"a chaser that has arrived stays", steer_chase, {1, 2}, {1, 2}, 5, {0, 0}},
    {"no speed goes nowhere", steer_chase, {1, 2}, {4, 6}, 0, {0, 0}},
    {"fleeing goes the other way", steer_flee, {1, 2}, {31, 42}, 5, {-3, -4}},
    {"a near threat is fled at full speed", steer_flee, {1, 2}, {4, 6}, 10, {-6, -8}},
    {"there is no way out from dead centre", steer_flee, {1, 2}, {1, 2}, 5, {0, 0}},
    {"a gentle pull is added", steer_turn, {3, 0}, {0, 1}, 5, {3, 1}},
    {"a hard pull is limited", steer_turn, {6, 0}, {0, 8}, 5, {3, 4}},
    {"an opposite pull stops it", steer_turn, {2, 1}, {-2, -1}, 5, {0, 0}},
};

static void named_cases(void **state)
{
    (void)state;
    for (int i = 0; i < (int)COUNT_OF(CASES); i++) {
        const SteerCase *const c = &CASES[i];
        check_vec2_near(c->name, c->steer(c->a, c->b, c->speed), c->expected, 1e-6f);
    }
}

static Vec2 random_position(Rng *rng)
{
    const float x = rng_float(rng, -500, 500);
    const float y = rng_float(rng, -500, 500);
    return (Vec2){x, y};
}

static void a_chase_follows_the_straight_line_and_ends_on_its_target(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(5);
    for (int i = 0; i < 500; i++) {
        const Vec2 start = random_position(&rng);
        const Vec2 target = random_position(&rng);
        const float speed = rng_float(&rng, 1, 40);
        const float length = hypotf(target.x - start.x, target.y - start.y);
        Vec2 position = start;
        for (int tick = 1; tick <= (int)(length / speed) + 3; tick++) {
            position = vec2_add(position, steer_chase(position, target, speed));
            const float share = fminf(1, (float)tick * speed / length);
            check_vec2_near("on the way", position, vec2_lerp(start, target, share), 0.05f);
        }
        check_vec2_near("arrived", position, target, 0);
        const Vec2 fled = vec2_add(start, steer_flee(start, target, speed));
        check_near("fled", vec2_distance(fled, target), length + speed, 0.001f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(named_cases),
        cmocka_unit_test(a_chase_follows_the_straight_line_and_ends_on_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
