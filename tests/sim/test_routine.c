#include "sim/routine.h"

#include "core/scalar.h"
#include "support/check.h"

static void a_routine_keeps_its_rhythm_and_drags_round_its_spots(void **state)
{
    (void)state;
    static const struct {
        int tick, x;
        bool is_pressed, is_held;
    } moments[] = {{5, 100, true, true},    {10, 200, false, true}, {15, 300, false, false},
                   {18, 300, false, false}, {19, 300, true, true},  {33, 100, true, true}};
    const Routine routine = {.area = {0, 0, 500, 500},
                             .spots = {{100, 50}, {300, 50}},
                             .spot_count = 2,
                             .start_ticks = 5,
                             .hold_ticks = 10,
                             .rest_ticks = 4,
                             .stroke = STROKE_DRAG};
    assert_true(controls_equal(routine_controls(&routine, 4), (Controls){0}));
    for (int i = 0; i < COUNT_OF(moments); i++) {
        const Controls controls = routine_controls(&routine, moments[i].tick);
        assert_int_equal(controls.pointer.x, moments[i].x);
        assert_int_equal(controls_pressed(controls, BUTTON_ACTION), moments[i].is_pressed);
        assert_int_equal(controls_held(controls, BUTTON_ACTION), moments[i].is_held);
    }
}

static void fifty_routines_try_every_stroke_and_stay_in_their_area(void **state)
{
    (void)state;
    const Box area = {20, 90, 800, 400};
    unsigned strokes = 0;
    for (uint32_t seed = 0; seed < 50; seed++) {
        const Routine routine = routine_make(seed, area);
        strokes |= 1U << routine.stroke;
        for (int tick = routine.start_ticks; tick < 1000; tick++) {
            assert_true(box_contains(area, routine_controls(&routine, tick).pointer));
        }
    }
    assert_int_equal(strokes, (1U << STROKE_COUNT) - 1);
}

static void a_habit_takes_turns_at_its_spots_and_sways_evenly(void **state)
{
    (void)state;
    Habit habit = {"stand", {100, 50, 400, 1}, .spot_count = 3, .hold_ticks = {1, 1}};
    static const int spots[] = {100, 300, 500, 100};
    for (int turn = 0; turn < COUNT_OF(spots); turn++) {
        assert_int_equal(round_to_int(routine_of_habit(&habit, turn, 7).spots[0].x), spots[turn]);
    }
    habit.sway_width = (Between){200, 200};
    habit.sway_ticks = (Between){40, 40};
    const Routine sweep = routine_of_habit(&habit, 1, 7);
    static const int every_five_ticks[] = {300, 350, 400, 350, 300, 250, 200, 250, 300};
    for (int i = 0; i < COUNT_OF(every_five_ticks); i++) {
        assert_int_equal(routine_controls(&sweep, 5 * i).pointer.x, every_five_ticks[i]);
        assert_true(controls_held(routine_controls(&sweep, 5 * i), BUTTON_ACTION));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_routine_keeps_its_rhythm_and_drags_round_its_spots),
        cmocka_unit_test(fifty_routines_try_every_stroke_and_stay_in_their_area),
        cmocka_unit_test(a_habit_takes_turns_at_its_spots_and_sways_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
