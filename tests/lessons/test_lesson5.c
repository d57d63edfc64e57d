#include "lessons/lesson5_chase.h"
#include "lessons/lessons.h"
#include "support/check.h"

static Choices choose(int preset, bool improved)
{
    const int *const knobs = CHASE_LESSON.presets[preset].knobs;
    return (Choices){
        .improved = improved, .preset = preset, .knobs = {knobs[0], knobs[1], knobs[2]}};
}

static ChaseScene run(Choices choices, int ticks)
{
    ChaseScene scene = {0};
    Events ignored = {0};
    CHASE_LESSON.set_up(&scene, &choices);
    for (choices.tick = 1; choices.tick <= ticks; choices.tick++) {
        CHASE_LESSON.step(&scene, &choices, (Hand){0}, &ignored);
    }
    return scene;
}

static int reversals(bool improved)
{
    const ChaseScene scene = run(choose(PRESET_JITTER, improved), 60);
    int count = 0;
    for (int i = 2; i <= scene.steps; i++) {
        const Vec2 *const trail = scene.trail;
        count += (trail[i].y - trail[i - 1].y) * (trail[i - 1].y - trail[i - 2].y) < 0;
    }
    return count;
}

static void only_the_taught_chase_jitters(void **state)
{
    (void)state;
    assert_int_equal(reversals(false), 42); /* 18 steps of 6 pass 103; all the rest turn round */
    assert_int_equal(reversals(true), 0);
}

static void only_the_taught_chase_is_faster_diagonally(void **state)
{
    (void)state;
    const ChaseScene taught = run(choose(PRESET_DIAGONAL, false), 50);
    const ChaseScene improved = run(choose(PRESET_DIAGONAL, true), 50);
    check_near("taught", vec2_distance(taught.start, taught.trail[50]), 141.42f, 0.01f);
    check_near("improved", vec2_distance(improved.start, improved.trail[50]), 100, 0.01f);
}

static void only_the_taught_rule_scores_twice(void **state)
{
    (void)state;
    const ChaseScene taught = run(choose(PRESET_BOTH, false), 90);
    const ChaseScene improved = run(choose(PRESET_BOTH, true), 90);
    assert_true(taught.bat_points == -10 && taught.cheese_points == 10);
    assert_true(improved.on_bat && improved.on_cheese);
    assert_int_equal(improved.tally.score, 10);
}

static void only_the_taught_rounding_is_wrong_below_zero(void **state)
{
    (void)state; /* after 22 ticks the left edge is at -9.8 */
    assert_int_equal(run(choose(PRESET_ROUNDING, false), 22).box.x, -9);
    assert_int_equal(run(choose(PRESET_ROUNDING, true), 22).box.x, -10);
}

static void it_wakes_past_the_threshold_which_then_rises(void **state)
{
    (void)state; /* the cheese bounces on ticks 32 and 65 */
    assert_false(run(choose(PRESET_LECTURE, false), 60).tally.deadly);
    const Tally tally = run(choose(PRESET_LECTURE, false), 70).tally;
    assert_true(tally.deadly);
    assert_int_equal(tally.threshold, 60);
}

static void reversed_it_flees(void **state)
{
    (void)state;
    Choices choices = choose(PRESET_BOTH, false);
    choices.knobs[KNOB_FLEES] = 1;
    check_vec2_near("taught", run(choices, 10).trail[10], (Vec2){400, 241}, 0);
    choices.improved = true;
    check_vec2_near("improved", run(choices, 10).trail[10], (Vec2){400, 241}, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_taught_chase_jitters),
        cmocka_unit_test(only_the_taught_chase_is_faster_diagonally),
        cmocka_unit_test(only_the_taught_rule_scores_twice),
        cmocka_unit_test(only_the_taught_rounding_is_wrong_below_zero),
        cmocka_unit_test(it_wakes_past_the_threshold_which_then_rises),
        cmocka_unit_test(reversed_it_flees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
