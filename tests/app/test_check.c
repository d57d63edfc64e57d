#include "games/bears/level.h"
#include "games/bubbles/level.h"
#include "support/pretend_disk.h"
#include "workbench.h"

/* It takes two shots at the least. */
static const char CHERRIES[] = "[level]\npar = 50 60\nshots = 4\n"
                               "[board]\nrow = g g . . . . r r\n";
static const char ONE_SHOT[] = "[level]\nshots = 1\n[board]\nrow = g g . . . . r r\n";
static const char HURRIED[] = "[level]\nhurry seconds = 1\n[board]\nrow = g g g g g g g g\n";
static const char MATCH[] =
    "[level]\nrounds to win = 1\nhurry seconds = 1\ndrop = 1\nrival = dilly\n"
    "[board]\nrow = g g g g g g g g\n";

/* They stand still, side by side, so one blast catches them all. */
static const char TWO_BEARS[] = "[level]\nstars = 2 2 2\npots = 1\nhoney = 20\ntime limit = 4\n"
                                "[bears]\ncount = 2\nspeed = 0\nline = 600 400 650 400\n";
static const char THREE_BEARS[] = "[level]\nstars = 3 3 3\npots = 1\nhoney = 20\ntime limit = 4\n"
                                  "[bears]\ncount = 3\nspeed = 0\nline = 600 400 700 400\n";

static PretendDisk disk;

static App *begin_check(const char *game_id, const char *file)
{
    pretend_free(&disk);
    App *const app = app_create(pretend_host(&disk));
    app_go_to_title(app);
    put_on_desk(app, game_id, file);
    app_open(app, SCREEN_CHECK, (Subject){.game = app->desk.draft.game});
    return app;
}

static App *finish_check(const char *file)
{
    App *const app = begin_check("bubbles", file);
    driver_settle(app);
    return app;
}

static void it_works_in_slices_and_can_be_left_at_any_time(void **state)
{
    (void)state;
    App *const app = begin_check("bubbles", CHERRIES);
    for (int slice = 0; slice < 500; slice++) {
        assert_true(app_work(app));
    }
    assert_true(driver_sees(app, "Bots at play"));
    app_handle(app, (DeviceEvent){.kind = DEVICE_KEY, .code = KEY_ESCAPE, .down = true});
    assert_ptr_equal(app_screen(app), &TITLE_SCREEN);
    assert_false(app_work(app));
    clear_away(app);
}

static void one_press_takes_the_stars_and_one_undo_gives_them_back(void **state)
{
    (void)state;
    App *const app = finish_check(CHERRIES);
    const BubblesLevel *const level = app->desk.draft.level;
    assert_int_equal(level->par[0], 50);
    driver_choose(app, "Take these stars");
    assert_int_equal(level->par[0], 2);
    assert_in_range(level->par[1], 3, 4);
    assert_true(driver_sees(app, "Your stars suit"));
    assert_false(driver_sees(app, "Take these stars"));
    draft_undo(&app->desk.draft);
    assert_int_equal(level->par[0], 50);
    clear_away(app);
}

static void the_win_is_shown_and_nothing_is_kept_of_it(void **state)
{
    (void)state;
    App *const app = finish_check(CHERRIES);
    const int files = disk.count;
    assert_true(driver_sees(app, "The bot's best win"));
    driver_wait(app, 20 * TICKS_PER_SECOND);
    app_keep_saved(app, INT32_MAX);
    app_handle(app, (DeviceEvent){.kind = DEVICE_QUIT});
    assert_null(app->play.run.game);
    clear_away(app);
    assert_int_equal(disk.count, files);
}

static void it_says_when_the_bot_never_won(void **state)
{
    (void)state;
    App *const app = finish_check(ONE_SHOT);
    assert_true(driver_sees(app, "The bot never won"));
    assert_false(driver_sees(app, "best win"));
    assert_false(driver_sees(app, "Take these stars"));
    clear_away(app);
}

static void it_says_when_no_skill_is_needed(void **state)
{
    (void)state;
    App *const app = finish_check(HURRIED);
    assert_true(driver_sees(app, "without touching anything"));
    assert_true(driver_sees(app, "It needs little skill"));
    clear_away(app);
}

static void a_match_is_offered_no_par(void **state)
{
    (void)state;
    App *const app = finish_check(MATCH);
    assert_true(driver_sees(app, "The stars that the bot earned"));
    assert_false(driver_sees(app, "Take these stars"));
    clear_away(app);
}

static void stars_are_proposed_only_where_each_can_have_its_own_mark(void **state)
{
    (void)state;
    App *app = begin_check("bears", TWO_BEARS);
    driver_settle(app);
    assert_true(driver_sees(app, "The stars that the bot earned"));
    assert_false(driver_sees(app, "1 or more"));
    clear_away(app);

    app = begin_check("bears", THREE_BEARS);
    driver_settle(app);
    driver_choose(app, "Take these stars");
    const BearsLevel *const level = app->desk.draft.level;
    assert_memory_equal(level->catches_for_star, ((int[]){1, 2, 3}), sizeof(int[MAX_STARS]));
    clear_away(app);
}

static void a_level_with_a_flaw_is_turned_away(void **state)
{
    (void)state;
    App *const app = finish_check("[level]\n");
    assert_false(driver_sees(app, "Bots at play"));
    driver_wait(app, 1);
    assert_ptr_equal(app_screen(app), &TITLE_SCREEN);
    assert_string_equal(app->banner.text, app->desk.draft.flaw.problem.cause);
    clear_away(app);
    pretend_free(&disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_works_in_slices_and_can_be_left_at_any_time),
        cmocka_unit_test(one_press_takes_the_stars_and_one_undo_gives_them_back),
        cmocka_unit_test(the_win_is_shown_and_nothing_is_kept_of_it),
        cmocka_unit_test(it_says_when_the_bot_never_won),
        cmocka_unit_test(it_says_when_no_skill_is_needed),
        cmocka_unit_test(a_match_is_offered_no_par),
        cmocka_unit_test(stars_are_proposed_only_where_each_can_have_its_own_mark),
        cmocka_unit_test(a_level_with_a_flaw_is_turned_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
