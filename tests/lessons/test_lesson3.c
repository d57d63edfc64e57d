#include "lessons/lesson3_settle.h"

#include "lessons/lessons.h"
#include "support/check.h"

/* Plays a preset until its first shot rests. A `value` of 0 leaves the knob as it is. */
static SettleScene land(int preset, bool improved, int knob, int value)
{
    Choices choices = {.improved = improved, .preset = preset};
    for (int i = 0; i < MAX_KNOBS; i++) {
        choices.knobs[i] = i == knob && value != 0 ? value : SETTLE_LESSON.presets[preset].knobs[i];
    }
    SettleScene scene = {0};
    Events events = {0};
    SETTLE_LESSON.set_up(&scene, &choices);
    while (scene.shot.phase != SHOT_RESTING) {
        assert_true(++choices.tick < 2000);
        SETTLE_LESSON.step(&scene, &choices, (Hand){0}, &events);
    }
    return scene;
}

static void taught_speed_follows_the_frame_rate(void **state)
{
    (void)state;
    /* 178.6 px at 7 a move is 26 moves. */
    assert_int_equal(land(PRESET_LECTURE, false, KNOB_FRAME_RATE, 30).shot.flight_ticks, 52);
    assert_int_equal(land(PRESET_LECTURE, false, KNOB_FRAME_RATE, 120).shot.flight_ticks, 13);
    assert_int_equal(land(PRESET_LECTURE, true, KNOB_FRAME_RATE, 30).shot.flight_ticks, 26);
    assert_int_equal(land(PRESET_LECTURE, true, KNOB_FRAME_RATE, 120).shot.flight_ticks, 26);
    /* 213.3 px at 1 a move. As taught, each second makes 90 moves and then 10. */
    assert_int_equal(land(PRESET_FRAME_RATE, false, 0, 0).shot.flight_ticks, 125);
    assert_in_range(land(PRESET_FRAME_RATE, true, 0, 0).shot.flight_ticks, 214, 216);
}

static void taught_first_is_not_the_nearest(void **state)
{
    (void)state;
    assert_int_equal(land(PRESET_FIRST_HIT, false, 0, 0).shot.hit, 9);
    assert_int_equal(land(PRESET_FIRST_HIT, true, 0, 0).shot.hit, 10);
}

static void taught_nudge_pushes_into_another_ball(void **state)
{
    (void)state;
    const SettleScene taught = land(PRESET_PUSHED_IN, false, 0, 0);
    const SettleScene improved = land(PRESET_PUSHED_IN, true, 0, 0);
    check_vec2_near("stops clear of (220, 89.3)", taught.shot.stop, (Vec2){186, 116}, 0);
    check_near("ends inside it", settle_depth(&taught), 6.02f, 0.01f);
    check_near("improved", settle_depth(&improved), 0, 0.001f);
}

static void taught_fast_ball_passes_through_or_lands_deep(void **state)
{
    (void)state;
    const Vec2 contact = {190, 162.653f}; /* 123.923 + the root of (40 * 40 - 10 * 10) */
    check_near("through", land(PRESET_TOO_FAST, false, 0, 0).shot.center.y, 20, 0);
    check_near("deep", land(PRESET_TOO_FAST, false, KNOB_SPEED, 70).shot.stop.y, 132, 0);
    for (int speed = 1; speed <= 120; speed++) {
        check_vec2_near("swept", land(PRESET_TOO_FAST, true, KNOB_SPEED, speed).shot.stop, contact,
                        0.01f);
    }
}

static void taught_balls_drift_off_the_grid(void **state)
{
    (void)state;
    check_vec2_near("taught", land(PRESET_LECTURE, false, 0, 0).shot.center, (Vec2){190, 93}, 0);
    check_vec2_near("improved", land(PRESET_LECTURE, true, 0, 0).shot.center, (Vec2){180, 89.282f},
                    0.001f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taught_speed_follows_the_frame_rate),
        cmocka_unit_test(taught_first_is_not_the_nearest),
        cmocka_unit_test(taught_nudge_pushes_into_another_ball),
        cmocka_unit_test(taught_fast_ball_passes_through_or_lands_deep),
        cmocka_unit_test(taught_balls_drift_off_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
