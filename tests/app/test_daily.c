/* The calendar, streaks and sharing, mostly on a toy that is always won with two stars. */
#include <string.h>

#include "app/share.h"
#include "arcade.h"

static Date today; /* of the pretend machine */

static Date tell_today(void *context)
{
    (void)context;
    return today;
}

static Status starry_status(const void *state, const void *stage)
{
    Status status = toy_status(state, stage);
    status.stars = status.outcome == OUTCOME_WON ? 2 : 0;
    return status;
}

static const Mode DAILY = {.id = DAILY_MODE_ID, .title = "Daily", .is_daily = true};
static const RecordPlace PLACE = {"toy", DAILY_MODE_ID, ""};

static App *open_calendar_of(const Game *game)
{
    today = (Date){2030, 6, 15};
    Host host = driver_host();
    host.today = tell_today;
    App *const app = app_create(host);
    app_go_to_title(app);
    app_open(app, SCREEN_GAME, (Subject){.game = game});
    driver_choose(app, "Daily");
    assert_ptr_equal(app_screen(app), &CALENDAR_SCREEN);
    return app;
}

static App *open_calendar(void)
{
    static Game game;
    game = TOY;
    game.modes = &DAILY;
    game.mode_count = 1;
    game.status = starry_status;
    return open_calendar_of(&game);
}

static void finish(App *app)
{
    driver_wait(app, UNTIL_RESULTS_TICKS);
    if (app_screen(app) == &NAME_SCREEN) {
        driver_tap(app, KEY_ENTER);
    }
    assert_ptr_equal(app_screen(app), &RESULTS_SCREEN);
}

static void win(App *app, const char *button)
{
    driver_choose(app, button);
    finish(app);
    driver_choose(app, "Leave");
    driver_wait(app, 1);
}

static bool offers(const App *app, const char *label)
{
    for (int i = 0; i < app->menu.count; i++) {
        if (text_matches(app->menu.items[i].label, label)) {
            return app->menu.items[i].choose != NULL;
        }
    }
    return false;
}

static void a_result_is_copied_from_the_results_and_from_the_calendar(void **state)
{
    (void)state;
    App *const app = open_calendar();
    assert_false(offers(app, "Copy result"));
    win(app, "Play today");
    today.day++;
    driver_wait(app, 1);
    driver_choose(app, "Play today");
    finish(app);
    driver_choose(app, "Copy result");
    assert_string_equal(driver_clipboard(), "Toy Daily 2030-06-16 ★★☆ 10 points, 2-day streak");
    assert_non_null(strstr(app->banner.text, "Copied"));
    driver_choose(app, "Leave");
    assert_true(driver_sees(app, "Longest: 2"));
    driver_choose(app, "2030-06-15");
    driver_choose(app, "Copy result");
    assert_string_equal(driver_clipboard(), "Toy Daily 2030-06-15 ★★☆ 10 points, 1-day streak");
    app_free(app);
}

static void an_earlier_day_earns_stars_and_no_streak(void **state)
{
    (void)state;
    App *const app = open_calendar();
    driver_choose(app, "2030-06-14");
    win(app, "Play this day");
    assert_int_equal(progress_day(&app->store.progress, PLACE, (Date){2030, 6, 14})->stars, 2);
    assert_int_equal(progress_streak(&app->store.progress, PLACE, today).best, 0);
    driver_choose(app, "Copy result");
    assert_string_equal(driver_clipboard(), "Toy Daily 2030-06-14 ★★☆ 10 points");
    app_free(app);
}

static void a_game_begun_before_midnight_keeps_the_streak(void **state)
{
    (void)state;
    App *const app = open_calendar();
    driver_choose(app, "Play today");
    today.day++;
    finish(app);
    assert_int_equal(progress_streak(&app->store.progress, PLACE, today).current, 1);
    app_free(app);
}

static void earlier_months_open_and_days_to_come_do_not(void **state)
{
    (void)state;
    App *const app = open_calendar();
    assert_true(driver_sees(app, "Saturday 15 June"));
    assert_false(offers(app, "2030-06-16"));
    assert_false(offers(app, "Later"));
    driver_choose(app, "Earlier");
    assert_true(driver_sees(app, "May 2030"));
    assert_true(offers(app, "2030-05-31"));
    driver_choose(app, "Later");
    assert_true(offers(app, "Play today"));
    app_free(app);
}

static void each_weekday_is_headed_by_its_levels_name(void **state)
{
    (void)state;
    App *const app = open_calendar_of(GAMES[0]);
    for (int day = 9; day <= 15; day++) {
        Levels levels = {0};
        app_subject(app)->setup.mode->make_levels(&(Setup){.date = {2030, 6, day}}, &levels);
        LevelHead head = *(const LevelHead *)levels_at(&levels, 0);
        head.name[strcspn(head.name, " ")] = '\0';
        assert_true(driver_sees(app, head.name));
        levels_free(&levels);
    }
    app_free(app);
}

static void add_day(Progress *progress, Date day, int edition, int score, bool is_off_day)
{
    progress_add(progress, &(Record){.game = "toy",
                                     .mode = DAILY_MODE_ID,
                                     .edition = edition,
                                     .score = score,
                                     .date = day,
                                     .is_off_day = is_off_day});
}

static void a_streak_crosses_months_and_editions_and_ends_at_a_missed_day(void **state)
{
    (void)state;
    Progress progress = {0};
    add_day(&progress, (Date){2028, 2, 28}, 0, 5, false);
    add_day(&progress, (Date){2028, 2, 29}, 0, 5, false);
    add_day(&progress, (Date){2028, 2, 29}, 1, 9, true); /* won again later */
    add_day(&progress, (Date){2028, 3, 1}, 1, 5, false);
    add_day(&progress, (Date){2028, 3, 1}, 1, 9, true); /* bettered later */
    add_day(&progress, (Date){2028, 3, 2}, 1, 5, true);
    add_day(&progress, (Date){2028, 3, 3}, 1, 9, true); /* won early, and then on the day */
    add_day(&progress, (Date){2028, 3, 3}, 1, 5, false);
    static const int current_in_march[] = {3, 3, 1, 1, 0};
    for (int i = 0; i < COUNT_OF(current_in_march); i++) {
        const Streak streak = progress_streak(&progress, PLACE, (Date){2028, 3, i + 1});
        assert_int_equal(streak.current, current_in_march[i]);
        assert_int_equal(streak.best, 3);
    }
    assert_int_equal(share_streak_on(&progress, PLACE, (Date){2028, 2, 29}), 2);
    progress_free(&progress);
}

static void weekdays_and_yesterdays_follow_the_calendar(void **state)
{
    (void)state;
    Date day = {2000, 1, 1}; /* a Saturday */
    for (int weekday = 5; day.year < 2102; weekday = (weekday + 1) % 7) {
        assert_int_equal(date_weekday(day), weekday);
        assert_true(date_equals(date_before(date_after(day)), day));
        day = date_after(day);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_is_copied_from_the_results_and_from_the_calendar),
        cmocka_unit_test(an_earlier_day_earns_stars_and_no_streak),
        cmocka_unit_test(a_game_begun_before_midnight_keeps_the_streak),
        cmocka_unit_test(earlier_months_open_and_days_to_come_do_not),
        cmocka_unit_test(each_weekday_is_headed_by_its_levels_name),
        cmocka_unit_test(a_streak_crosses_months_and_editions_and_ends_at_a_missed_day),
        cmocka_unit_test(weekdays_and_yesterdays_follow_the_calendar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
