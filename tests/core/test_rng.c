#include "core/rng.h"

#include <limits.h>

#include "support/check.h"

/* The top halves of SplitMix64's published outputs. Every replay depends on them. */
static void seed_zero_gives_the_known_sequence(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(0);
    assert_int_equal(rng_next(&rng), 0xe220a839U);
    assert_int_equal(rng_next(&rng), 0x6e789e6aU);
    assert_int_equal(rng_next(&rng), 0x06c45d18U);
}

static void a_copy_repeats_and_another_seed_differs(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(7);
    Rng copy = rng;
    Rng other = rng_from_seed(8);
    for (int i = 0; i < 100; i++) {
        const uint32_t value = rng_next(&rng);
        assert_int_equal(rng_next(&copy), value);
        assert_int_not_equal(rng_next(&other), value);
    }
}

static void ints_cover_both_ends_evenly(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(1);
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        const int value = rng_int(&rng, -2, 3);
        assert_true(value >= -2 && value <= 3);
        counts[value + 2]++;
    }
    /* One standard deviation is 91. */
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 9600, 10400);
    }
}

static void ints_allow_the_narrowest_and_widest_ranges(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(0);
    assert_int_equal(rng_int(&rng, INT_MIN, INT_MAX), 0x6220a839);
    assert_int_equal(rng_int(&rng, 5, 5), 5);
}

static void floats_fill_their_range_evenly(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(2);
    int counts[4] = {0};
    for (int i = 0; i < 40000; i++) {
        const float value = rng_float(&rng, -1, 3);
        assert_true(value >= -1 && value < 3);
        counts[(int)floorf(value) + 1]++;
    }
    /* One standard deviation is 87. */
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 9600, 10400);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seed_zero_gives_the_known_sequence),
        cmocka_unit_test(a_copy_repeats_and_another_seed_differs),
        cmocka_unit_test(ints_cover_both_ends_evenly),
        cmocka_unit_test(ints_allow_the_narrowest_and_widest_ranges),
        cmocka_unit_test(floats_fill_their_range_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
