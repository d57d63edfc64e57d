/* As taught, lesson 5 is the lecture, flaws and all. Improved, the flaws are gone. */
#include <stdio.h>
#include <string.h>

#include "app/catalog.h"
#include "core/array.h"
#include "formats/replay_file.h"
#include "lessons/lesson5_chase.h"
#include "lessons/lessons.h"
#include "support/check.h"

static Choices choose(int preset, bool improved)
{
    static LessonLevel lecture;
    level_clear(&LESSON_LEVEL_FORMAT, &lecture);
    const int *const knobs = CHASE_LESSON.presets[preset].knobs;
    return (Choices){.improved = improved,
                     .preset = preset,
                     .knobs = {knobs[0], knobs[1], knobs[2]},
                     .level = &lecture};
}

static void step(ChaseScene *scene, Choices *choices)
{
    Events ignored = {0};
    choices->tick++;
    CHASE_LESSON.step(scene, choices, (Hand){0}, &ignored);
}

static ChaseScene run(Choices choices, int ticks)
{
    ChaseScene scene = {0};
    CHASE_LESSON.set_up(&scene, &choices);
    while (choices.tick < ticks) {
        step(&scene, &choices);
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
    const ChaseScene taught = run(choose(PRESET_BOTH, false), 91);
    const ChaseScene improved = run(choose(PRESET_BOTH, true), 91);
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
    /* Level with the bat, the else subtracts a speed of -2, and from then on it flees right. */
    check_vec2_near("taught", run(choices, 10).trail[10], (Vec2){420, 241}, 0);
    choices.improved = true;
    check_vec2_near("improved", run(choices, 10).trail[10], (Vec2){400, 241}, 0);
}

static void exactly_level_with_the_bat_it_subtracts(void **state)
{
    (void)state; /* both start at x = 400 */
    const ChaseScene scene = run(choose(PRESET_BOTH, false), 2);
    check_vec2_near("not greater", scene.trail[1], (Vec2){398, 263}, 0);
    check_vec2_near("greater", scene.trail[2], (Vec2){400, 265}, 0);
}

static void the_threshold_rises_during_a_chase(void **state)
{
    (void)state;
    for (int improved = 0; improved < 2; improved++) {
        Choices choices = choose(PRESET_LECTURE, improved);
        ChaseScene scene = run(choices, 0);
        scene.tally = (Tally){.score = 80, .threshold = 60, .deadly = true};
        step(&scene, &choices);
        assert_int_equal(scene.tally.threshold, 90);
        assert_int_equal(scene.woke_tick, 0);
    }
}

/* Its bottom edge starts at 285, and the 90th step of 2 takes it past the bat's top, at 464. */
static void it_is_tested_before_it_moves(void **state)
{
    (void)state;
    for (int improved = 0; improved < 2; improved++) {
        const ChaseScene touching = run(choose(PRESET_BOTH, improved), 90);
        assert_int_equal(box_bottom(touching.box), 465);
        assert_true(touching.tally.deadly);
        const ChaseScene hit = run(choose(PRESET_BOTH, improved), 91);
        assert_int_equal(box_bottom(hit.box), 465);
        assert_false(hit.tally.deadly);
    }
}

/* Its box must not be left behind on the bat, where it fell asleep. */
static void it_wakes_at_home_and_is_not_hit_again(void **state)
{
    (void)state;
    Choices choices = choose(PRESET_LECTURE, false);
    ChaseScene scene = run(choices, 0);
    scene.box = sprite_box(&scene.bat);
    scene.slept_tick = 1;
    scene.tally.score = 40;
    step(&scene, &choices);
    assert_true(scene.tally.deadly);
    assert_int_equal(scene.tally.score, 40);
}

static void the_caption_is_true_in_each_state(void **state)
{
    (void)state;
    static const struct {
        Tally tally;
        const char *caption;
    } cases[] = {
        {{60, 60, false}, "Score 60. It wakes above 60."},
        {{70, 60, false}, "Score 70 is above 60. It wakes on the next tick."},
        {{80, 90, true}, "Score 80, threshold 90. It is awake."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char caption[VALUE_LINE_SIZE];
        chase_caption(cases[i].tally, caption, sizeof caption);
        assert_string_equal(caption, cases[i].caption);
    }
}

/* Leaves the playthrough open if the text plays to its hashes. */
static bool plays(const TextBuffer *file, Playthrough *run)
{
    Replay replay;
    Problem problem;
    assert_true(replay_read(text_in(file), catalog_find, &replay, &problem));
    const bool played = playthrough_rebuild(run, &replay, &problem);
    replay_free(&replay);
    return played;
}

/* 0.1.0 recorded this from random keys and clicks, through every preset. */
static void a_replay_of_format_1_needs_each_key_and_keeps_it_when_saved(void **state)
{
    (void)state;
    static const char *const keys[] = {"rests when level", "threshold waits", "moves first",
                                       "cheese start"};
    TextBuffer old = {0};
    FILE *const file = fopen("tests/data/lecture5-mashed.replay", "r");
    assert_non_null(file);
    for (char line[128]; fgets(line, sizeof line, file) != NULL;) {
        text_append(&old, text_of(line));
    }
    fclose(file);
    Playthrough run;
    assert_true(plays(&old, &run));
    TextBuffer saved = {0};
    playthrough_write_replay(&run, &saved);
    playthrough_close(&run);
    assert_true(plays(&saved, &run));
    playthrough_close(&run);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        char *const line = strstr(saved.bytes, keys[i]);
        assert_non_null(line);
        line[0] = ';';
        assert_false(plays(&saved, &run));
        line[0] = keys[i][0];
    }
    text_free(&old);
    text_free(&saved);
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
        cmocka_unit_test(a_replay_of_format_1_needs_each_key_and_keeps_it_when_saved),
        cmocka_unit_test(exactly_level_with_the_bat_it_subtracts),
        cmocka_unit_test(the_threshold_rises_during_a_chase),
        cmocka_unit_test(it_is_tested_before_it_moves),
        cmocka_unit_test(it_wakes_at_home_and_is_not_hit_again),
        cmocka_unit_test(the_caption_is_true_in_each_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
