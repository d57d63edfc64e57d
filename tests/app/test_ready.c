/* Two people at one machine: choosing to play together, and getting ready for a match. */
#include "arcade.h"

static App *open_menu_of(const char *game)
{
    App *const app = app_create(driver_host());
    app_go_to_title(app);
    driver_choose(app, game);
    return app;
}

static void a_match_waits_for_both_and_then_counts_down(void **state)
{
    (void)state;
    App *const app = open_menu_of("Bumper Bears");
    driver_choose(app, "Versus");
    driver_wait(app, 30);
    driver_tap(app, KEY_SPACE);
    driver_wait(app, 2 * COUNTDOWN_TICKS);
    assert_int_equal(app->play.run.tick, 0);
    assert_true(driver_sees(app, "Ready!") && driver_sees(app, "when ready"));
    driver_tap(app, KEY_ENTER);
    driver_wait(app, 1 + COUNTDOWN_TICKS + 5);
    assert_in_range(app->play.run.tick, 5, 6);
    assert_false(driver_sees(app, "Ready!"));
    app_free(app);
}

static void a_match_against_a_rival_waits_for_any_of_one_players_keys(void **state)
{
    (void)state;
    App *const app = open_menu_of("Bubbles");
    driver_choose(app, "Duel");
    driver_wait(app, 2 * COUNTDOWN_TICKS);
    assert_int_equal(app->play.run.tick, 0);
    assert_false(driver_sees(app, "Player 2"));
    driver_tap(app, KEY_ENTER);
    driver_wait(app, 1 + COUNTDOWN_TICKS + 5);
    assert_in_range(app->play.run.tick, 5, 6);
    app_free(app);
}

static void the_menu_seats_two_only_where_a_mode_takes_them(void **state)
{
    (void)state;
    App *const app = open_menu_of("Bumper Bears");
    driver_choose(app, "Players: 1");
    assert_true(driver_sees(app, "Story together"));
    assert_false(driver_sees(app, "Rush together"));
    driver_choose(app, "Story");
    assert_int_equal(app_subject(app)->setup.players, 2);
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_waits_for_both_and_then_counts_down),
        cmocka_unit_test(a_match_against_a_rival_waits_for_any_of_one_players_keys),
        cmocka_unit_test(the_menu_seats_two_only_where_a_mode_takes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
