#include "fixture.h"

/* Lights the first of two bears, and puts the second `offset` from it. */
static Playthrough open_with_lit_bear(Vec2 offset)
{
    Playthrough run = open_with_bears((Vec2[]){{300, 300}, {900, 300}}, 2);
    run_ticks(&run, 1, click_at(300, 300), NULL);
    Bears *const game = run.state;
    sprite_place(&game->bears[1].sprite, vec2_add((Vec2){300, 300}, offset));
    return run;
}

static void two_bears_explode_once_at_the_centre_of_their_overlap(void **state)
{
    (void)state;
    Playthrough run = open_with_lit_bear((Vec2){20, 10});
    const Bears *const game = run.state;
    assert_int_equal(wait_ticks(&run, 1, &BEARS_EXPLOSION), 1);
    check_vec2_near("blast", bears_blast(game, 0)->center, (Vec2){310, 305}, 0);
    assert_int_equal(game->caught, 2);
    assert_int_equal(wait_ticks(&run, 200, &BEARS_EXPLOSION), 0);
    playthrough_close(&run);
}

static void transparent_corners_do_not_touch(void **state)
{
    (void)state;
    Playthrough run = open_with_lit_bear((Vec2){45, 45});
    const Bears *const game = run.state;
    assert_int_equal(wait_ticks(&run, 10, &BEARS_EXPLOSION), 0);
    assert_true(
        box_overlaps(sprite_box(&game->bears[0].sprite), sprite_box(&game->bears[1].sprite)));
    playthrough_close(&run);
}

static void a_lone_bear_bursts_at_the_end_of_its_fuse(void **state)
{
    (void)state;
    Playthrough run = open_with_lit_bear((Vec2){600, 0});
    assert_int_equal(wait_ticks(&run, FUSE_TICKS - 1, &BEARS_EXPLOSION), 0);
    assert_int_equal(wait_ticks(&run, 1, &BEARS_EXPLOSION), 1);
    assert_int_equal(playthrough_status(&run).score, 10);
    playthrough_close(&run);
}

static void each_link_scores_more_and_the_fifteenth_earns_a_pot(void **state)
{
    (void)state;
    Vec2 row[15];
    for (int i = 0; i < COUNT_OF(row); i++) {
        row[i] = (Vec2){100 + 60 * (float)i, 300};
    }
    for (int count = 14; count <= 15; count++) {
        Playthrough run = open_with_bears(row, count);
        const Bears *const game = run.state;
        assert_int_equal(run_ticks(&run, 400, click_at(100, 300), &BEARS_EXTRA_POT), count - 14);
        assert_int_equal(game->paws[0].pots_left, count == 15 ? 2 : 1);
        assert_int_equal(game->score, count == 15 ? 1200 : 1050);
        assert_int_equal(playthrough_status(&run).stars, 3);
        assert_int_equal(game->outcome, OUTCOME_WON);
        playthrough_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_bears_explode_once_at_the_centre_of_their_overlap),
        cmocka_unit_test(transparent_corners_do_not_touch),
        cmocka_unit_test(a_lone_bear_bursts_at_the_end_of_its_fuse),
        cmocka_unit_test(each_link_scores_more_and_the_fifteenth_earns_a_pot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
