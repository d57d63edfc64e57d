/* Which bear a paw can light, and when; and two paws in one room. */
#include "fixture.h"

#define STILL(spot) "[bears]\nat = " spot "\nspeed = 0\n"

static Controls point_at(int x, int y)
{
    return (Controls){.pointing = true, .pointer = {x, y}};
}

static Playthrough open_for_two(const char *level)
{
    Setup setup = level_setup(level, 1);
    setup.players = 2;
    Playthrough run = {0};
    Problem problem;
    assert_true(playthrough_load(&run, &BEARS_GAME, setup, &problem));
    return run;
}

/* The second bear bursts while the first one's blast is at its largest. Returns the steals. */
static int light_in_turn(Playthrough *run, int first_x, int second_x)
{
    run_ticks(run, 20, click_at(first_x, 300), NULL);
    playthrough_step(run, (Input){.players = {[1] = click_at(second_x, 300)}});
    return wait_ticks(run, FUSE_TICKS + BLAST_TICKS, &BEARS_STEAL);
}

static void letting_go_lights_the_bear_by_the_paw_and_not_by_the_pot(void **state)
{
    (void)state;
    Playthrough run =
        open_level("[level]\nlight reach = 70\n" STILL("200 300") STILL("900 300"), 1);
    const Bears *const game = run.state;
    run_ticks(&run, 5, hold_at(200, 300), NULL);
    assert_int_equal(run_ticks(&run, 1, point_at(831, 300), &BEARS_LIGHT), 1);
    assert_int_equal(game->bears[0].fuse_ticks, 0);
    assert_int_equal(game->bears[1].fuse_ticks, FUSE_TICKS);
    playthrough_close(&run);
}

static void a_pot_fizzles_with_no_bear_in_reach(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\nlight reach = 70\n" STILL("900 300"), 1);
    const Bears *const game = run.state;
    assert_int_equal(run_ticks(&run, 1, click_at(829, 300), &BEARS_FIZZLE), 1);
    assert_int_equal(game->lit_bears, 0);
    assert_int_equal(game->paws[0].pots_left, 2);
    playthrough_close(&run);
}

static void only_a_hat_can_be_lit_and_the_last_one_ends_the_level(void **state)
{
    (void)state;
    Playthrough run =
        open_level("[level]\nstars = 2 2 2\n" STILL("200 300") STILL("900 300") "fuse = yes\n", 1);
    const Bears *const game = run.state;
    run_ticks(&run, 1, click_at(200, 300), NULL);
    assert_int_equal(game->bears[1].fuse_ticks, FUSE_TICKS);
    wait_ticks(&run, FUSE_TICKS + BLAST_TICKS, NULL);
    assert_int_equal(game->outcome, OUTCOME_LOST);
    assert_string_equal(playthrough_status(&run).headline, "Out of fuses!");
    playthrough_close(&run);
}

static void a_bear_in_a_hat_ignores_honey(void **state)
{
    (void)state;
    Playthrough run = open_level("[bears]\nat = 200 300\nspeed = 1\nheading = 0\nfuse = yes\n", 1);
    run_ticks(&run, 40, hold_at(220, 450), NULL);
    check_vec2_near("hat", ((const Bears *)run.state)->bears[0].sprite.body.center,
                    (Vec2){240, 300}, 0.1f);
    playthrough_close(&run);
}

static void a_caught_fuse_hops_away_from_the_paw(void **state)
{
    (void)state;
    Playthrough run =
        open_level("[level]\nfuses = 1\n" STILL("200 300") "fuse = yes\n" STILL("400 300")
                       STILL("200 500") STILL("900 300"),
                   1);
    const Bears *const game = run.state;
    assert_int_equal(run_ticks(&run, 1 + FUSE_TICKS, click_at(200, 300), &BEARS_FUSE_HOP), 1);
    assert_true(game->bears[3].wears_fuse);
    assert_int_equal(game->fuses_worn, 1);
    playthrough_close(&run);
}

static void a_chain_can_be_fed_only_once_it_is_long_enough(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\nfeed after = 1\n" STILL("200 300") STILL("900 300"), 1);
    run_ticks(&run, 1, click_at(200, 300), NULL);
    assert_int_equal(run_ticks(&run, FUSE_TICKS - 1, hold_at(300, 300), &BEARS_TOO_SOON), 1);
    assert_int_equal(((const Bears *)run.state)->paws[0].pots_left, 2);
    assert_int_equal(wait_ticks(&run, 1, &BEARS_FEED), 1);
    assert_int_equal(run_ticks(&run, 1, hold_at(300, 300), &BEARS_POT), 1);
    playthrough_close(&run);
}

static void a_steered_paw_slows_over_a_bear_in_reach(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\nlight reach = 200\n" STILL("700 396"), 1);
    const Cursor *const cursor = &((const Bears *)run.state)->paws[0].cursor;
    const unsigned action = button_bit(BUTTON_ACTION);
    run_ticks(&run, 20, (Controls){.move = {MOVE_FULL, 0}, .held = action, .pressed = action},
              NULL);
    check_vec2_near("step", vec2_subtract(cursor->position, cursor->previous), (Vec2){5.14f, 0},
                    0.01f);
    playthrough_close(&run);
}

static void friends_share_the_pots_and_the_chain(void **state)
{
    (void)state;
    Playthrough run = open_for_two("[level]\npots = 3\n" STILL("200 300") STILL("900 300"));
    assert_int_equal(((const Bears *)run.state)->paws[1].pots_left, 2);
    light_in_turn(&run, 200, 900);
    const Status status = playthrough_status(&run);
    assert_int_equal(status.seat_scores[0], 10);
    assert_int_equal(status.seat_scores[1], 20);
    assert_int_equal(status.score, 30);
    playthrough_close(&run);
}

static void rivals_far_apart_keep_their_own_chains(void **state)
{
    (void)state;
    Playthrough run = open_for_two("[level]\nmatch = yes\n" STILL("200 300") STILL("900 300"));
    assert_int_equal(light_in_turn(&run, 200, 900), 0);
    const Status status = playthrough_status(&run);
    assert_int_equal(status.seat_scores[1], 10);
    assert_int_equal(status.winner, 0);
    assert_string_equal(status.headline, "A draw!");
    playthrough_close(&run);
}

static void a_burst_against_a_rivals_blast_steals_the_chain(void **state)
{
    (void)state;
    Playthrough run = open_for_two("[level]\nmatch = yes\n" STILL("200 300") STILL("280 300"));
    assert_int_equal(light_in_turn(&run, 200, 280), 1);
    const Status status = playthrough_status(&run);
    assert_int_equal(status.seat_scores[0], 10);
    assert_int_equal(status.seat_scores[1], 20);
    assert_int_equal(status.winner, 2);
    playthrough_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letting_go_lights_the_bear_by_the_paw_and_not_by_the_pot),
        cmocka_unit_test(a_pot_fizzles_with_no_bear_in_reach),
        cmocka_unit_test(only_a_hat_can_be_lit_and_the_last_one_ends_the_level),
        cmocka_unit_test(a_bear_in_a_hat_ignores_honey),
        cmocka_unit_test(a_caught_fuse_hops_away_from_the_paw),
        cmocka_unit_test(a_chain_can_be_fed_only_once_it_is_long_enough),
        cmocka_unit_test(a_steered_paw_slows_over_a_bear_in_reach),
        cmocka_unit_test(friends_share_the_pots_and_the_chain),
        cmocka_unit_test(rivals_far_apart_keep_their_own_chains),
        cmocka_unit_test(a_burst_against_a_rivals_blast_steals_the_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
