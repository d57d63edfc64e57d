#include "core/vec2.h"

#include "support/check.h"

static void sums_work_on_each_axis(void **state)
{
    (void)state;
    const Vec2 a = {3, -4};
    const Vec2 b = {1, 2};
    check_vec2_near("add", vec2_add(a, b), (Vec2){4, -2}, 0);
    check_vec2_near("subtract", vec2_subtract(a, b), (Vec2){2, -6}, 0);
    check_vec2_near("scale", vec2_scale(a, -2), (Vec2){-6, 8}, 0);
    check_vec2_near("lerp", vec2_lerp(a, b, 0.25f), (Vec2){2.5f, -2.5f}, 0);
    check_near("dot", vec2_dot(a, b), -5, 0);
}

static void lengths_follow_pythagoras(void **state)
{
    (void)state;
    check_near("length", vec2_length((Vec2){3, -4}), 5, 0);
    check_near("distance", vec2_distance((Vec2){1, 1}, (Vec2){6, 13}), 13, 0);
}

static void zero_needs_both_axes(void **state)
{
    (void)state;
    assert_true(vec2_is_zero((Vec2){0.0f, -0.0f}));
    assert_false(vec2_is_zero((Vec2){1, 0}));
    assert_false(vec2_is_zero((Vec2){0, 1}));
}

static void normalizing_keeps_the_direction(void **state)
{
    (void)state;
    check_vec2_near("3-4-5", vec2_normalize((Vec2){30, -40}), (Vec2){0.6f, -0.8f}, 1e-6f);
    check_vec2_near("zero stays zero", vec2_normalize((Vec2){0, 0}), (Vec2){0, 0}, 0);
}

static void limiting_only_shortens(void **state)
{
    (void)state;
    check_vec2_near("too long", vec2_limit((Vec2){6, 8}, 5), (Vec2){3, 4}, 0);
    check_vec2_near("short enough", vec2_limit((Vec2){3, 4}, 9), (Vec2){3, 4}, 0);
    check_vec2_near("zero to zero", vec2_limit((Vec2){0, 0}, 0), (Vec2){0, 0}, 0);
}

static void reflecting_turns_only_the_part_along_the_normal(void **state)
{
    (void)state;
    check_vec2_near("floor", vec2_reflect((Vec2){3, 4}, (Vec2){0, -1}), (Vec2){3, -4}, 0);
    check_vec2_near("slope", vec2_reflect((Vec2){25, 0}, (Vec2){-0.6f, 0.8f}), (Vec2){7, 24},
                    1e-5f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_work_on_each_axis),
        cmocka_unit_test(lengths_follow_pythagoras),
        cmocka_unit_test(zero_needs_both_axes),
        cmocka_unit_test(normalizing_keeps_the_direction),
        cmocka_unit_test(limiting_only_shortens),
        cmocka_unit_test(reflecting_turns_only_the_part_along_the_normal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
