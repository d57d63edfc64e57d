#include "fixture.h"

#include <string.h>

#include "formats/load.h"

static Playthrough open_mode(int mode, Date date)
{
    Playthrough run = {0};
    Problem problem;
    const Setup setup = {.mode = &BEARS_MODES[mode], .level = 1, .date = date};
    assert_true(playthrough_load(&run, &BEARS_GAME, setup, &problem));
    return run;
}

static Controls click_on_a_fuse(const Playthrough *run)
{
    const Bear *bear = ((const Bears *)run->state)->bears;
    while (!bear->wears_fuse) {
        bear++;
    }
    const Point at = point_nearest(bear->sprite.body.center);
    return click_at(at.x, at.y);
}

static void rush_counts_down_and_ends_after_150_seconds(void **state)
{
    (void)state;
    Playthrough run = open_mode(BEARS_RUSH, (Date){0});
    assert_int_equal(wait_ticks(&run, 8999, &BEARS_COUNTDOWN), 10);
    assert_int_equal(playthrough_status(&run).outcome, OUTCOME_PLAYING);
    assert_int_equal(wait_ticks(&run, 1, &BEARS_TIME_UP), 1);
    assert_int_equal(playthrough_status(&run).outcome, OUTCOME_LOST);
    playthrough_close(&run);
}

static void only_a_rush_that_is_over_says_that_time_is_up(void **state)
{
    (void)state;
    Playthrough run = open_mode(BEARS_RUSH, (Date){0});
    wait_ticks(&run, 100, NULL);
    assert_null(playthrough_status(&run).headline);
    ((Bears *)run.state)->tick = 8998;
    run_ticks(&run, 2, click_on_a_fuse(&run), NULL);
    assert_null(playthrough_status(&run).headline); /* the last chain is still running */
    wait_ticks(&run, 2000, NULL);
    assert_string_equal(playthrough_status(&run).headline, "Time's up!");
    playthrough_close(&run);
}

static void a_chain_begun_before_the_bell_still_counts(void **state)
{
    (void)state;
    Playthrough run = open_mode(BEARS_RUSH, (Date){0});
    ((Bears *)run.state)->tick = 8998;
    run_ticks(&run, 2, click_on_a_fuse(&run), NULL);
    assert_int_equal(playthrough_status(&run).outcome, OUTCOME_PLAYING);
    assert_int_equal(run_ticks(&run, 1, click_at(640, 400), &BEARS_POT), 0);
    while (playthrough_status(&run).outcome == OUTCOME_PLAYING) {
        assert_int_equal(wait_ticks(&run, 1, &BEARS_ARRIVAL), 0);
        assert_true(run.tick < 2000);
    }
    assert_true(playthrough_status(&run).score > 0);
    playthrough_close(&run);
}

static void rush_refills_a_pot_every_six_seconds_up_to_three(void **state)
{
    (void)state;
    Playthrough run = open_mode(BEARS_RUSH, (Date){0});
    Bears *const game = run.state;
    game->paws[0].pots_left = 0;
    assert_int_equal(wait_ticks(&run, 359, &BEARS_REFILL), 0);
    assert_int_equal(wait_ticks(&run, 1, &BEARS_REFILL), 1);
    assert_int_equal(wait_ticks(&run, 1500, &BEARS_REFILL), 2);
    assert_int_equal(game->paws[0].pots_left, 3);
    playthrough_close(&run);
}

static void bears_arrive_until_the_room_holds_46(void **state)
{
    (void)state;
    Playthrough run = open_mode(BEARS_RUSH, (Date){0});
    assert_int_equal(wait_ticks(&run, 600, &BEARS_ARRIVAL), 46 - 36);
    assert_int_equal(((const Bears *)run.state)->bears_left, 46);
    playthrough_close(&run);
}

static void newcomers_take_the_places_of_bears_that_have_gone(void **state)
{
    (void)state;
    Playthrough run = open_mode(BEARS_RUSH, (Date){0});
    const Bears *const game = run.state;
    while (game->outcome == OUTCOME_PLAYING) {
        const bool is_ready = bears_is_settled(game) && game->fuses_worn > 0;
        run_ticks(&run, 1, is_ready ? click_on_a_fuse(&run) : (Controls){0}, NULL);
        check_counters(game);
        assert_true(run.tick < 11000);
    }
    assert_int_equal(game->bear_count, game->capacity);
    assert_true(game->caught > game->capacity);
    playthrough_close(&run);
}

static Hash daily_hash(Date date)
{
    Playthrough run = open_mode(BEARS_DAILY, date);
    wait_ticks(&run, 5, NULL);
    const Hash hash = playthrough_hash(&run);
    playthrough_close(&run);
    return hash;
}

static void each_date_has_one_daily_level_of_its_own(void **state)
{
    (void)state;
    Hash hashes[40];
    Date date = {2031, 12, 10};
    for (int day = 0; day < COUNT_OF(hashes); day++, date = date_after(date)) {
        hashes[day] = daily_hash(date);
        assert_int_equal(daily_hash(date), hashes[day]);
        for (int earlier = 0; earlier < day; earlier++) {
            assert_int_not_equal(hashes[earlier], hashes[day]);
        }
    }
}

static void each_weekday_has_its_own_twist_and_lasts_a_minute(void **state)
{
    (void)state;
    static const char *const days[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};
    Date date = {2024, 1, 1}; /* a Monday */
    for (int day = 0; day < 10 * COUNT_OF(days); day++, date = date_after(date)) {
        Playthrough run = open_mode(BEARS_DAILY, date);
        const BearsLevel *const level = &((const BearsStage *)run.stage.data)->level;
        assert_non_null(strstr(level->head.name, days[day % COUNT_OF(days)]));
        assert_true(level->time_limit_seconds >= 60);
        assert_int_equal(level->introduces, NO_INTRODUCTION);
        playthrough_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rush_counts_down_and_ends_after_150_seconds),
        cmocka_unit_test(only_a_rush_that_is_over_says_that_time_is_up),
        cmocka_unit_test(a_chain_begun_before_the_bell_still_counts),
        cmocka_unit_test(rush_refills_a_pot_every_six_seconds_up_to_three),
        cmocka_unit_test(bears_arrive_until_the_room_holds_46),
        cmocka_unit_test(newcomers_take_the_places_of_bears_that_have_gone),
        cmocka_unit_test(each_date_has_one_daily_level_of_its_own),
        cmocka_unit_test(each_weekday_has_its_own_twist_and_lasts_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
