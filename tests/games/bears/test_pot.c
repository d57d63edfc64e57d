#include "fixture.h"

static const Vec2 SPOTS[] = {{200, 300}, {1100, 300}};

static void honey_lures_only_the_bears_in_range(void **state)
{
    (void)state;
    Playthrough run = open_with_bears(SPOTS, 2);
    const Bears *const game = run.state;
    assert_int_equal(run_ticks(&run, 30, hold_at(400, 300), &BEARS_POT), 1);
    assert_true(game->bears[0].sprite.body.center.x > 220);
    check_vec2_near("far bear", game->bears[1].sprite.body.center, SPOTS[1], 0);
    assert_int_equal(game->paws[0].pots_left, 1);
    playthrough_close(&run);
}

static void a_bear_is_lit_when_the_honey_runs_out(void **state)
{
    (void)state;
    Playthrough run = open_with_bears(SPOTS, 2);
    Controls hold = hold_at(400, 300);
    assert_int_equal(run_ticks(&run, HONEY_TICKS, hold, &BEARS_LIGHT), 0);
    hold.pressed = 0;
    assert_int_equal(run_ticks(&run, 1, hold, &BEARS_LIGHT), 1);
    assert_int_equal(run_ticks(&run, 9, hold, &BEARS_POT), 0);
    playthrough_close(&run);
}

static void the_nearest_bear_is_lit_however_far(void **state)
{
    (void)state;
    for (int x = 50; x < 1250; x += 70) {
        Playthrough run = open_with_bears(SPOTS, 2);
        const Bears *const game = run.state;
        assert_int_equal(run_ticks(&run, 1, click_at(x, 600), &BEARS_LIGHT), 1);
        assert_int_equal(game->bears[x < 650 ? 0 : 1].fuse_ticks, FUSE_TICKS);
        playthrough_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(honey_lures_only_the_bears_in_range),
        cmocka_unit_test(a_bear_is_lit_when_the_honey_runs_out),
        cmocka_unit_test(the_nearest_bear_is_lit_however_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
