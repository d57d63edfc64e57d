/* Each flaw of lecture 1 happens as taught, and does not once improved. */
#include "formats/load.h"
#include "lessons/bench.h"
#include "lessons/lessons.h"
#include "live_values.h"
#include "sim/playthrough.h"
#include "support/check.h"

enum {
    LECTURE,
    OVERSHOOT,
    SLOW_TIMER,
    CORNERS
};

/* From x = 268 at 19 a tick, tick 15 takes the bear to -17. */
static void the_bounce_throws_away_the_overshoot(void **state)
{
    (void)state;
    assert_true(says(values_after(&LECTURE_1, OVERSHOOT, false, 15), "a.x    0"));
    assert_true(says(values_after(&LECTURE_1, OVERSHOOT, true, 15), "a.x   17"));
    assert_true(says(values_after(&LECTURE_1, OVERSHOOT, false, 20), "a is 17 px from"));
    assert_true(says(values_after(&LECTURE_1, OVERSHOOT, true, 200), "a is 0 px from"));
}

/* The gap of 136 closes at 6 a tick, so they explode on tick 23. Eight ticks later 133 ms have
 * passed, which is frame 7 of 17 ms each. */
static void the_timer_throws_away_its_remainder(void **state)
{
    (void)state;
    assert_true(says(values_after(&LECTURE_1, SLOW_TIMER, false, 23 + 8), "frame 4"));
    int explosion_tick = 23;
    while (says(values_after(&LECTURE_1, SLOW_TIMER, true, explosion_tick), " 0 pixels touch")) {
        explosion_tick++;
    }
    assert_true(says(values_after(&LECTURE_1, SLOW_TIMER, true, explosion_tick + 8), "frame 7"));
}

static void the_timer_advances_one_frame_a_tick_at_most(void **state)
{
    (void)state;
    for (int improved = 0; improved <= 1; improved++) {
        Playthrough run;
        Problem problem;
        assert_true(
            playthrough_load(&run, &LECTURE_1, (Setup){.mode = &BENCH_MODES[improved]}, &problem));
        ((Bench *)run.state)->knobs[1] = 5; /* three frames are due in one tick */
        do {
            playthrough_step(&run, (Input){0});
        } while (run.events.count != 1);
        playthrough_step(&run, (Input){0});
        assert_true(
            says(bench_explain(run.state, run.stage.data), improved ? "frame 3" : "frame 1"));
        playthrough_close(&run);
    }
}

static void boxes_hit_on_transparent_corners(void **state)
{
    (void)state;
    const Explanation taught = values_after(&LECTURE_1, CORNERS, false, 200);
    assert_true(says(taught, "overlap 2 x 9, 0 pixels touch"));
    const Explanation improved = values_after(&LECTURE_1, CORNERS, true, 200);
    assert_true(says(improved, "frame 8"));
    assert_false(says(improved, " 0 pixels touch"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bounce_throws_away_the_overshoot),
        cmocka_unit_test(the_timer_throws_away_its_remainder),
        cmocka_unit_test(the_timer_advances_one_frame_a_tick_at_most),
        cmocka_unit_test(boxes_hit_on_transparent_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
