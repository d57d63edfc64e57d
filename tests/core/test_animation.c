#include "core/animation.h"

#include "support/check.h"

static const Strip ONCE = {
    .columns = 3, .rows = 2, .frame_width = 10, .frame_height = 20, .frame_us = 100};

static void the_source_rectangle_runs_along_each_row(void **state)
{
    (void)state;
    static const SourceRect expected[] = {
        {0, 0, 10, 20}, {10, 0, 10, 20}, {20, 0, 10, 20}, {0, 20, 10, 20}, {10, 20, 10, 20}};
    for (int frame = 0; frame < COUNT_OF(expected); frame++) {
        const SourceRect source = strip_source_rect(&ONCE, frame);
        assert_memory_equal(&source, &expected[frame], sizeof source);
    }
}

static void a_strip_played_once_shows_its_last_frame_in_full(void **state)
{
    (void)state;
    Animation animation = animation_start();
    animation_update(&animation, &ONCE, 599);
    assert_true(animation.playing);
    animation_update(&animation, &ONCE, 1);
    assert_false(animation.playing);
    assert_int_equal(animation.frame, 5);
}

static void a_loop_carries_the_remainder(void **state)
{
    (void)state;
    Strip looping = ONCE;
    looping.loops = true;
    Animation animation = animation_start();
    for (int step = 1; step <= 100; step++) {
        animation_update(&animation, &looping, 70);
        assert_int_equal(animation.frame, step * 70 / 100 % 6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_source_rectangle_runs_along_each_row),
        cmocka_unit_test(a_strip_played_once_shows_its_last_frame_in_full),
        cmocka_unit_test(a_loop_carries_the_remainder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
