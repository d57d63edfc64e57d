/* Pepper, jam and the clock, and choosing between them. */
#include "fixture.h"
#include "games/bears/hand.h"

#define HAND(letters) "[level]\nlight reach = 60\nhand = " letters "\n"
#define WALKER "[bears]\nat = 300 300\nspeed = 2\nheading = 0\n"
#define SLEEPER "[bears]\nkind = sleepy\nat = 900 600\n"

static const Controls TAP_SECOND = {.pressed = 1U << BUTTON_SECOND};
static const Controls HOLD_SECOND = {.pressed = 1U << BUTTON_SECOND, .held = 1U << BUTTON_SECOND};

static void second_action_goes_round_the_kinds_that_are_left(void **state)
{
    (void)state;
    Playthrough run = open_level(HAND("J h h c") SLEEPER, 1);
    const Paw *const paw = &((const Bears *)run.state)->paws[0];
    assert_int_equal(paw->pots_left, 4);
    assert_int_equal(paw->chosen, POT_JAM);
    assert_int_equal(run_ticks(&run, 1, click_at(200, 200), &BEARS_JAM), 1);
    const PotKind order[] = {POT_CLOCK, POT_HONEY, POT_CLOCK};
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_int_equal(paw->chosen, order[i]);
        run_ticks(&run, 1, TAP_SECOND, NULL);
    }
    playthrough_close(&run);
}

static void a_click_in_the_panel_chooses_and_spends_nothing(void **state)
{
    (void)state;
    Playthrough run = open_level(HAND("h p j c") SLEEPER, 1);
    const Paw *const paw = &((const Bears *)run.state)->paws[0];
    const Point jam = point_nearest(box_center(hand_slot(run.state, level_of(&run), 0, POT_JAM)));
    run_ticks(&run, 1, click_at(jam.x, jam.y), NULL);
    assert_int_equal(paw->chosen, POT_JAM);
    assert_int_equal(paw->pots_left, 4);
    playthrough_close(&run);
}

static void a_refill_brings_back_the_kind_that_was_used(void **state)
{
    (void)state;
    Playthrough run = open_level(HAND("p h") "refill = 30\n" SLEEPER, 1);
    const Paw *const paw = &((const Bears *)run.state)->paws[0];
    run_ticks(&run, 30, click_at(200, 200), NULL);
    assert_int_equal(paw->hand[POT_PEPPER], 0);
    wait_ticks(&run, 1, NULL);
    assert_int_equal(paw->hand[POT_PEPPER], 1);
    playthrough_close(&run);
}

static void with_a_choice_only_a_long_press_finishes(void **state)
{
    (void)state;
    Playthrough run = open_level(HAND("h p") "stars = 1 2 2\n" SLEEPER WALKER, 1);
    const Bears *const game = run.state;
    run_ticks(&run, 120, click_at(900, 600), NULL);
    assert_int_equal(game->caught, 1);
    for (int press = 0; press < 3; press++) {
        run_ticks(&run, 49, HOLD_SECOND, NULL);
        wait_ticks(&run, 1, NULL);
    }
    assert_int_equal(game->outcome, OUTCOME_PLAYING);
    run_ticks(&run, 50, HOLD_SECOND, NULL);
    assert_int_equal(game->outcome, OUTCOME_WON);
    playthrough_close(&run);
}

static void pepper_drives_off_even_a_grump_but_not_a_bear_with_a_cold(void **state)
{
    (void)state;
    Playthrough run =
        open_level(HAND("p") WALKER "[bears]\nkind = grump\nat = 200 300\n"
                                    "[bears]\nat = 400 300\nspeed = 2\nheading = 0\nfuse = yes",
                   1);
    const Bear *const bears = ((const Bears *)run.state)->bears;
    run_ticks(&run, 1, hold_at(302, 500), NULL);
    check_vec2_near("plain", bears[0].sprite.body.velocity, (Vec2){2, -0.22f}, 0.001f);
    check_vec2_near("cold", bears[2].sprite.body.velocity, (Vec2){2, 0}, 0.001f);
    run_ticks(&run, 40, hold_at(302, 500), NULL);
    assert_true(bears[1].sprite.body.velocity.y < 0);
    playthrough_close(&run);
}

static void jam_holds_a_fuse_on_a_belt_for_four_seconds_more(void **state)
{
    (void)state;
    Playthrough run =
        open_level(HAND("j h") WALKER "fuse = yes\n[furniture]\nbelt = 200 200 400 200 0 1", 1);
    const Body *const body = &((const Bears *)run.state)->bears[0].sprite.body;
    assert_int_equal(run_ticks(&run, 10, hold_at(300, 400), &BEARS_STICK), 1);
    wait_ticks(&run, 239, NULL);
    check_vec2_near("stuck", body->center, (Vec2){303, 300}, 0.001f);
    wait_ticks(&run, 30, NULL);
    assert_true(body->center.x > 303 + 30);
    playthrough_close(&run);
}

static void a_clock_lures_by_itself_and_its_bear_bursts_when_it_rings(void **state)
{
    (void)state;
    Playthrough run = open_level(HAND("c") WALKER "[bears]\nkind = sleepy\nat = 100 200\n", 1);
    const Bears *const game = run.state;
    assert_int_equal(run_ticks(&run, 120, click_at(120, 200), &BEARS_RING), 0);
    assert_true(game->bears[0].lured);
    assert_int_equal(game->caught, 0);
    assert_int_equal(game->outcome, OUTCOME_PLAYING); /* though it was the last pot */
    assert_int_equal(wait_ticks(&run, 1, &BEARS_RING), 1);
    wait_ticks(&run, 1, NULL);
    assert_false(game->bears[1].sprite.active);
    playthrough_close(&run);
}

static void another_pot_can_go_down_while_a_clock_ticks_but_not_another_clock(void **state)
{
    (void)state;
    Playthrough run = open_level(HAND("c c h") "feed after = 5\n" SLEEPER, 1);
    run_ticks(&run, 5, click_at(900, 600), NULL);
    assert_int_equal(run_ticks(&run, 5, click_at(200, 200), &BEARS_TOO_SOON), 1);
    run_ticks(&run, 1, TAP_SECOND, NULL);
    assert_int_equal(run_ticks(&run, 5, hold_at(200, 200), &BEARS_POT), 1);
    playthrough_close(&run);
}

static void no_grump_eats_a_clock(void **state)
{
    (void)state;
    Playthrough run = open_level(HAND("c") "[bears]\nkind = grump\nat = 300 300\n", 1);
    assert_int_equal(run_ticks(&run, 100, hold_at(300, 300), &BEARS_POT_EATEN), 0);
    playthrough_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(second_action_goes_round_the_kinds_that_are_left),
        cmocka_unit_test(a_click_in_the_panel_chooses_and_spends_nothing),
        cmocka_unit_test(a_refill_brings_back_the_kind_that_was_used),
        cmocka_unit_test(with_a_choice_only_a_long_press_finishes),
        cmocka_unit_test(pepper_drives_off_even_a_grump_but_not_a_bear_with_a_cold),
        cmocka_unit_test(jam_holds_a_fuse_on_a_belt_for_four_seconds_more),
        cmocka_unit_test(a_clock_lures_by_itself_and_its_bear_bursts_when_it_rings),
        cmocka_unit_test(another_pot_can_go_down_while_a_clock_ticks_but_not_another_clock),
        cmocka_unit_test(no_grump_eats_a_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
