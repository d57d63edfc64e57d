/* Each key that changes a rule, by itself. */
#include "fixture.h"
#include "games/bears/draw_panel.h"

/* Five that one blast sets off, and one far from them. */
#define ROW_AND_LONER \
    "\n[bears]\ncount = 5\nline = 200 300 400 300\nspeed = 0\n[bears]\nat = 1100 300\nspeed = 0\n"
#define WITH_KEYS(keys) "[level]\nstars = 2 5 6\n" keys ROW_AND_LONER

enum {
    CHAIN_TICKS = 250, /* long enough for the row to burn out */
};

static Outcome outcome_of(const Playthrough *run)
{
    return playthrough_status(run).outcome;
}

static int light_the_row(Playthrough *run, const EventKind *kind)
{
    return run_ticks(run, CHAIN_TICKS, click_at(200, 300), kind);
}

static int count_kind(const Bears *game, BearKind kind)
{
    int count = 0;
    for (int i = 0; i < game->bear_count; i++) {
        count += game->bears[i].sprite.active && game->bears[i].kind == kind;
    }
    return count;
}

static void a_time_limit_ends_a_level_on_its_last_tick(void **state)
{
    (void)state;
    Playthrough run = open_level(WITH_KEYS("time limit = 2"), 1);
    wait_ticks(&run, 119, NULL);
    assert_int_equal(outcome_of(&run), OUTCOME_PLAYING);
    wait_ticks(&run, 1, NULL);
    assert_int_equal(outcome_of(&run), OUTCOME_LOST);
    playthrough_close(&run);
}

static void running_out_of_pots_before_the_time_limit_is_not_time_up(void **state)
{
    (void)state;
    Playthrough run = open_level(WITH_KEYS("time limit = 60\npots = 1"), 1);
    light_the_row(&run, NULL);
    assert_int_equal(outcome_of(&run), OUTCOME_WON);
    assert_null(playthrough_status(&run).headline);
    playthrough_close(&run);
}

static void early_finish_chooses_which_ways_stop_a_level(void **state)
{
    (void)state;
    static const struct {
        const char *level;
        Outcome after_second, after_button;
    } cases[] = {
        {WITH_KEYS("early finish = yes"), OUTCOME_WON, OUTCOME_WON},
        {WITH_KEYS("early finish = on screen"), OUTCOME_PLAYING, OUTCOME_WON},
        {WITH_KEYS("early finish = no"), OUTCOME_PLAYING, OUTCOME_PLAYING},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playthrough run = open_level(cases[i].level, 1);
        light_the_row(&run, NULL);
        run_ticks(&run, 1, (Controls){.pressed = button_bit(BUTTON_SECOND)}, NULL);
        assert_int_equal(outcome_of(&run), cases[i].after_second);
        run_ticks(&run, 1, click_at(1150, 610), NULL);
        assert_int_equal(outcome_of(&run), cases[i].after_button);
        playthrough_close(&run);
    }
}

static void cubs_may_cost_only_points(void **state)
{
    (void)state;
    const char *const levels[] = {
        WITH_KEYS("cubs cost stars = yes") "[bears]\nkind = cub\nat = 450 300\nspeed = 0",
        WITH_KEYS("cubs cost stars = no") "[bears]\nkind = cub\nat = 450 300\nspeed = 0"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Playthrough run = open_level(levels[i], 1);
        assert_int_equal(light_the_row(&run, &BEARS_CUB), 1);
        assert_int_equal(playthrough_status(&run).stars, 1 + i);
        assert_int_equal(playthrough_status(&run).score, 0); /* 150, less 200 */
        playthrough_close(&run);
    }
}

static void a_level_with_refills_waits_for_its_next_pot(void **state)
{
    (void)state;
    Playthrough run = open_level(WITH_KEYS("pots = 1\nrefill = 400"), 1);
    assert_int_equal(run_ticks(&run, 400, click_at(200, 300), &BEARS_REFILL), 0);
    assert_int_equal(outcome_of(&run), OUTCOME_PLAYING);
    assert_int_equal(wait_ticks(&run, 1, &BEARS_REFILL), 1);
    assert_int_equal(wait_ticks(&run, 900, &BEARS_REFILL), 0);
    playthrough_close(&run);
}

static void endless_pots_last_until_the_last_bear(void **state)
{
    (void)state;
    Playthrough run = open_level(WITH_KEYS("pots = 1\nendless pots = yes"), 1);
    light_the_row(&run, NULL);
    assert_int_equal(outcome_of(&run), OUTCOME_PLAYING);
    run_ticks(&run, CHAIN_TICKS, click_at(1100, 300), NULL);
    assert_int_equal(outcome_of(&run), OUTCOME_WON);
    assert_int_equal(playthrough_status(&run).stars, 3);
    playthrough_close(&run);
}

static void the_chain_that_earns_a_pot_can_be_any_length_or_none(void **state)
{
    (void)state;
    const char *const levels[] = {WITH_KEYS("chain for a pot = 5"),
                                  WITH_KEYS("chain for a pot = 6"),
                                  WITH_KEYS("chain for a pot = 0")};
    const int pots_left[] = {3, 2, 2};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Playthrough run = open_level(levels[i], 1);
        light_the_row(&run, NULL);
        assert_int_equal(((const Bears *)run.state)->paws[0].pots_left, pots_left[i]);
        playthrough_close(&run);
    }
}

static void bears_arrive_at_their_gap_and_speed_until_there_are_enough(void **state)
{
    (void)state;
    Playthrough run =
        open_level(WITH_KEYS("arrivals = 10\narrival gap = 20 1\narrival speed = 3 3"), 1);
    assert_int_equal(wait_ticks(&run, 40, &BEARS_ARRIVAL), 2); /* on ticks 1 and 21 */
    assert_int_equal(wait_ticks(&run, 1, &BEARS_ARRIVAL), 1);
    assert_int_equal(wait_ticks(&run, 200, &BEARS_ARRIVAL), 1);
    check_near("pace", ((const Bears *)run.state)->bears[9].pace, 3, 0);
    playthrough_close(&run);
}

static void the_gap_changes_as_the_time_runs_out(void **state)
{
    (void)state;
    Playthrough run =
        open_level(WITH_KEYS("arrivals = 50\narrival gap = 100 400\ntime limit = 5"), 1);
    /* Each gap is 100 more than the tick that it starts on: they come on 1, 102 and 304. */
    assert_int_equal(wait_ticks(&run, 101, &BEARS_ARRIVAL), 1);
    assert_int_equal(wait_ticks(&run, 1, &BEARS_ARRIVAL), 1);
    assert_int_equal(wait_ticks(&run, 198, &BEARS_ARRIVAL), 0);
    playthrough_close(&run);
}

static void a_guest_comes_from_its_second_and_only_so_many(void **state)
{
    (void)state;
    Playthrough run = open_level(
        WITH_KEYS("arrivals = 30\narrival gap = 10 10") "[guest]\nkind = shy\nfrom = 100\nchance = "
                                                        "1\n[guest]\nkind = big\nfrom = 1\nchance "
                                                        "= 99\nmost = 3",
        1);
    wait_ticks(&run, 59, NULL);
    assert_int_equal(count_kind(run.state, BEAR_PLAIN), 12);
    assert_int_equal(count_kind(run.state, BEAR_BIG), 0);
    wait_ticks(&run, 300, NULL);
    assert_int_equal(count_kind(run.state, BEAR_BIG), 3);
    assert_int_equal(count_kind(run.state, BEAR_PLAIN), 27);
    playthrough_close(&run);
}

static void cubs_that_arrive_leave_places_for_the_rest(void **state)
{
    (void)state;
    Playthrough run = open_level("[level]\narrivals = 2\narrival gap = 1 1\n[bears]\ncount = "
                                 "1\n[guest]\nkind = cub\nchance = 100\nmost = 20",
                                 1);
    wait_ticks(&run, 30, NULL);
    assert_int_equal(count_kind(run.state, BEAR_CUB), 20);
    assert_int_equal(count_kind(run.state, BEAR_PLAIN), 2);
    playthrough_close(&run);
}

static void a_bot_finishes_a_level_in_which_nothing_runs_out(void **state)
{
    (void)state;
    Playthrough run = open_level(WITH_KEYS("arrivals = 10\nendless pots = yes"), 1);
    Bot bot = bot_make(BOT_RANDOM, 1);
    while (outcome_of(&run) == OUTCOME_PLAYING) {
        playthrough_step(&run, playthrough_bot_input(&run, &bot));
        assert_true(run.tick < 3000);
    }
    assert_int_equal(playthrough_status(&run).stars, 3);
    playthrough_close(&run);
}

static void a_smaller_floor_has_nearer_walls(void **state)
{
    (void)state;
    Playthrough run = open_level(
        "[bears]\nat = 500 300\nspeed = 2\nheading = 0\n[level]\nfloor = 300 200 300 300", 1);
    assert_int_equal(wait_ticks(&run, 38, &BEARS_BOUNCE), 0); /* its side is 78 from the wall */
    assert_int_equal(wait_ticks(&run, 2, &BEARS_BOUNCE), 1);
    playthrough_close(&run);
}

static void a_camera_decides_where_a_click_lands(void **state)
{
    (void)state;
    Playthrough run =
        open_level("[level]\ncamera = yes\nfloor = 1000 0 2464 1200\n[bears]\ncount = 2", 1);
    run_ticks(&run, 300, (Controls){.pointing = true, .pointer = {124, 196}}, NULL);
    run_ticks(&run, 1, hold_at(124, 196), NULL);
    check_vec2_near("pot", ((const Bears *)run.state)->paws[0].pot.position, (Vec2){1200, 200},
                    0.5f);
    playthrough_close(&run);
}

static void an_even_group_has_one_bear_to_each_cell(void **state)
{
    (void)state;
    Playthrough run = open_level("[bears]\ncount = 8\narea = 100 100 400 200\nevenly = yes", 1);
    for (int i = 0; i < 8; i++) {
        const Box box = sprite_box(&((const Bears *)run.state)->bears[i].sprite);
        const Box inside =
            box_intersection(box, (Box){100 + i % 4 * 100, 100 + i / 4 * 100, 100, 100});
        assert_memory_equal(&inside, &box, sizeof box);
    }
    playthrough_close(&run);
}

static void points_can_be_scored_without_being_shown(void **state)
{
    (void)state;
    const char *const levels[] = {WITH_KEYS("show points = no"), WITH_KEYS("show points = yes")};
    for (int shows = 0; shows < COUNT_OF(levels); shows++) {
        Playthrough run = open_level(levels[shows], 1);
        int shown = 0;
        int quotas = run_ticks(&run, 1, click_at(200, 300), NULL);
        while (run.tick < CHAIN_TICKS) {
            quotas += wait_ticks(&run, 1, &BEARS_QUOTA);
            for (int i = 0; i < run.events.count; i++) {
                shown += run.events.items[i].points;
            }
        }
        assert_int_equal(playthrough_status(&run).score, 150);
        assert_int_equal(shown, shows * 150);
        assert_int_equal(quotas, shows);
        playthrough_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_limit_ends_a_level_on_its_last_tick),
        cmocka_unit_test(running_out_of_pots_before_the_time_limit_is_not_time_up),
        cmocka_unit_test(early_finish_chooses_which_ways_stop_a_level),
        cmocka_unit_test(cubs_may_cost_only_points),
        cmocka_unit_test(a_level_with_refills_waits_for_its_next_pot),
        cmocka_unit_test(endless_pots_last_until_the_last_bear),
        cmocka_unit_test(the_chain_that_earns_a_pot_can_be_any_length_or_none),
        cmocka_unit_test(bears_arrive_at_their_gap_and_speed_until_there_are_enough),
        cmocka_unit_test(the_gap_changes_as_the_time_runs_out),
        cmocka_unit_test(a_guest_comes_from_its_second_and_only_so_many),
        cmocka_unit_test(cubs_that_arrive_leave_places_for_the_rest),
        cmocka_unit_test(a_bot_finishes_a_level_in_which_nothing_runs_out),
        cmocka_unit_test(a_smaller_floor_has_nearer_walls),
        cmocka_unit_test(a_camera_decides_where_a_click_lands),
        cmocka_unit_test(an_even_group_has_one_bear_to_each_cell),
        cmocka_unit_test(points_can_be_scored_without_being_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
