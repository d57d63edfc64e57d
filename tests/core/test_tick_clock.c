#include "core/tick_clock.h"

#include "support/check.h"

static void ten_seconds_are_600_ticks_at_any_frame_rate(void **state)
{
    (void)state;
    static const int64_t rates[] = {30, 60, 144};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        TickClock clock = {0};
        int ticks = 0;
        for (int64_t frame = 0; frame < 10 * rates[i]; frame++) {
            ticks += tick_clock_advance(&clock, (frame + 1) * 1000000 / rates[i] -
                                                    frame * 1000000 / rates[i]);
        }
        assert_int_equal(ticks, 600);
    }
}

static void a_long_stall_gives_no_burst(void **state)
{
    (void)state;
    TickClock clock = {0};
    assert_int_equal(tick_clock_advance(&clock, INT64_C(3600000000)), MAX_CATCH_UP_TICKS);
    assert_int_equal(tick_clock_advance(&clock, 1000), 0);
}

static void the_time_left_over_is_the_blend(void **state)
{
    (void)state;
    TickClock clock = {0};
    assert_int_equal(tick_clock_advance(&clock, 25000), 1);
    check_near("blend", tick_clock_blend(clock), 0.5f, 1e-6f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_seconds_are_600_ticks_at_any_frame_rate),
        cmocka_unit_test(a_long_stall_gives_no_burst),
        cmocka_unit_test(the_time_left_over_is_the_blend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
