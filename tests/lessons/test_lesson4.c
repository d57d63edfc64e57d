/* The flaw of lecture 4 happens as taught, and does not once improved. */
#include "lessons/bench.h"
#include "lessons/lessons.h"
#include "live_values.h"
#include "sim/playthrough.h"
#include "support/check.h"

enum {
    LECTURE,
    SKIPPED,
    THROUGH
};

/* The missile starts at (13, 21). Shield 1 starts at (12, 8), so its last row is 9 moves away. */
static void detection_only_looks_and_resolution_follows(void **state)
{
    (void)state;
    assert_true(says(values_after(&LECTURE_4, LECTURE, false, 89), "no hit"));
    assert_true(says(values_after(&LECTURE_4, LECTURE, false, 90), "hit shield 1, cell (1, 4)"));
    assert_true(says(values_after(&LECTURE_4, LECTURE, false, 90), "cells[4][1] is '#'"));
    assert_true(says(values_after(&LECTURE_4, LECTURE, false, 170), "not in play"));
}

/* It lands on rows 17, 13 and 9, jumping the shield's rows 12 to 10. */
static void a_fast_missile_skips_cells(void **state)
{
    (void)state;
    assert_true(says(values_after(&LECTURE_4, SKIPPED, false, 90), "hit shield 1, cell (1, 1)"));
    assert_true(says(values_after(&LECTURE_4, SKIPPED, true, 90), "hit shield 1, pixel (7, 24)"));
}

/* It lands on rows 14 and 7, either side of the shield. */
static void a_faster_missile_passes_right_through(void **state)
{
    (void)state;
    assert_true(says(values_after(&LECTURE_4, THROUGH, false, 80), "missile = cell (13, 7)"));
    assert_true(says(values_after(&LECTURE_4, THROUGH, false, 80), "no hit"));
    assert_true(says(values_after(&LECTURE_4, THROUGH, true, 80), "hit shield 1, pixel (7, 24)"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(detection_only_looks_and_resolution_follows),
        cmocka_unit_test(a_fast_missile_skips_cells),
        cmocka_unit_test(a_faster_missile_passes_right_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
