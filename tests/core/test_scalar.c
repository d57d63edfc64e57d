#include "core/scalar.h"

#include "support/check.h"

static void min_and_max_work_in_either_order(void **state)
{
    (void)state;
    assert_int_equal(min_int(-2, 3), -2);
    assert_int_equal(min_int(3, -2), -2);
    assert_int_equal(max_int(-2, 3), 3);
    assert_int_equal(max_int(3, -2), 3);
    check_near("min", min_float(-2, 3), -2, 0);
    check_near("min, swapped", min_float(3, -2), -2, 0);
    check_near("max", max_float(-2, 3), 3, 0);
    check_near("max, swapped", max_float(3, -2), 3, 0);
}

static void clamping_moves_only_what_is_outside(void **state)
{
    (void)state;
    assert_int_equal(clamp_int(0, 1, 5), 1);
    assert_int_equal(clamp_int(3, 1, 5), 3);
    assert_int_equal(clamp_int(6, 1, 5), 5);
    check_near("below", clamp_float(0.5f, 1, 5), 1, 0);
    check_near("inside", clamp_float(2.5f, 1, 5), 2.5f, 0);
    check_near("above", clamp_float(5.5f, 1, 5), 5, 0);
}

static void lerp_runs_from_one_end_to_the_other(void **state)
{
    (void)state;
    check_near("start", lerp(10, 2, 0), 10, 0);
    check_near("a quarter", lerp(10, 2, 0.25f), 8, 0);
    check_near("end", lerp(10, 2, 1), 2, 0);
}

static void rounding_is_right_on_both_sides_of_zero(void **state)
{
    (void)state;
    assert_int_equal(round_to_int(1.4f), 1);
    assert_int_equal(round_to_int(1.5f), 2);
    assert_int_equal(round_to_int(-1.5f), -1);
    /* Lecture 5's add-and-cast gives 0 and -1 for these. */
    assert_int_equal(round_to_int(-0.7f), -1);
    assert_int_equal(round_to_int(-2.0f), -2);
    /* Adding 0.5 as a float would round each of these up by one. */
    assert_int_equal(round_to_int(0.49999997f), 0);
    assert_int_equal(round_to_int(8388609.0f), 8388609);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(min_and_max_work_in_either_order),
        cmocka_unit_test(clamping_moves_only_what_is_outside),
        cmocka_unit_test(lerp_runs_from_one_end_to_the_other),
        cmocka_unit_test(rounding_is_right_on_both_sides_of_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
