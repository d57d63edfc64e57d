/* The map's path, what opens its levels, and when its tales and its ending are shown. */
#include "app/catalog.h"
#include "app/results.h"
#include "arcade.h"
#include "core/array.h"
#include "games/bears/bears.h"
#include "games/bears/story.h"
#include "support/pretend_disk.h"

static const Mode SIXTY = {"story", "Story", .level_count = 60, .chapters = BEARS_CHAPTERS,
                           .chapter_count = ROOM_COUNT};

static void give_stars(Progress *progress, int level, int stars)
{
    const Record record = {"bears", "story", .level = level, .stars = stars, .score = 100};
    progress_add(progress, &record);
}

static void the_path_runs_through_each_rooms_boss(void **state)
{
    (void)state;
    static const int steps[][2] = {{1, 2},   {7, 8},   {8, 49},  {49, 9}, {16, 50},
                                   {50, 17}, {40, 53}, {53, 41}, {48, 60}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        assert_int_equal(mode_level_after(&SIXTY, steps[i][0]), steps[i][1]);
        assert_int_equal(mode_level_before(&SIXTY, steps[i][1]), steps[i][0]);
    }
    assert_int_equal(mode_finale(&SIXTY), 60);
    assert_int_equal(mode_level_before(&SIXTY, 1), 0);
    assert_int_equal(mode_level_after(&SIXTY, 60), 0);
    assert_int_equal(mode_level_after(&SIXTY, 54), 0);
    assert_int_equal(mode_level_after(&SIXTY, 61), 0);
}

static void check_chapters(const Mode *mode, int *tales_numbered)
{
    int stops = 0;
    for (int i = 0; i < mode->chapter_count; i++) {
        const Chapter *const chapter = &mode->chapters[i];
        assert_in_range(chapter_stop_count(chapter), 1, 12);
        assert_true(chapter->boss == 0 || chapter->boss_picture != NULL);
        assert_true(chapter->bonus_stars <= MAX_STARS * (stops + chapter_path_length(chapter)));
        stops += chapter_stop_count(chapter);
        if (chapter->tale.scene_count > 0) {
            assert_int_equal(*tales_numbered & 1 << chapter->tale.number, 0);
            *tales_numbered |= 1 << chapter->tale.number;
        }
    }
    assert_int_equal(stops, mode->level_count);
    for (int level = 1; level <= mode->level_count; level++) {
        assert_non_null(mode_chapter_of(mode, level));
    }
}

static void every_level_is_on_its_map_once_and_no_tales_share_a_number(void **state)
{
    (void)state;
    int tales_numbered = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            if (GAMES[i]->modes[mode].chapter_count > 0) {
                check_chapters(&GAMES[i]->modes[mode], &tales_numbered);
            }
        }
    }
    check_chapters(&SIXTY, &(int){0});
}

static void one_win_opens_just_these_levels(void **state)
{
    (void)state;
    static const struct {
        int won;
        int opened[3];
    } cases[] = {{1, {2, 3}},    {6, {7, 8}},   {7, {8, 49, 9}},    {8, {49, 9, 10}},
                 {49, {9, 10}},  {9, {10, 11}}, {40, {53, 41, 42}}, {46, {47, 48}},
                 {47, {48, 60}}, {54, {0}},     {60, {0}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Progress progress = {0};
        give_stars(&progress, cases[i].won, 1);
        for (int level = 1; level <= 60; level++) {
            const int *const opened = cases[i].opened;
            const bool is_open = level == 1 || level == cases[i].won || level == opened[0] ||
                                 level == opened[1] || level == opened[2];
            if (results_unlock(&progress, &BEARS_GAME, &SIXTY, level) != is_open) {
                fail_msg("with %d won, %d is wrong", cases[i].won, level);
            }
        }
        progress_free(&progress);
    }
}

/* There, each win opened the next two numbers. */
static void whatever_the_first_release_opened_is_open(void **state)
{
    (void)state;
    for (int won = 1; won <= 40; won++) {
        Progress progress = {0};
        give_stars(&progress, won, 1);
        for (int level = won; level <= min_int(won + 2, 40); level++) {
            assert_true(results_unlock(&progress, &BEARS_GAME, &SIXTY, level));
        }
        progress_free(&progress);
    }
}

static void the_sixteenth_star_opens_the_first_bonus(void **state)
{
    (void)state;
    Progress progress = {0};
    for (int level = 1; level <= 5; level++) {
        give_stars(&progress, level, 3);
    }
    assert_false(results_unlock(&progress, &BEARS_GAME, &SIXTY, 54));
    give_stars(&progress, 49, 1);
    assert_true(results_unlock(&progress, &BEARS_GAME, &SIXTY, 54));
    assert_false(results_unlock(&progress, &BEARS_GAME, &SIXTY, 55));
    progress_free(&progress);
}

static App *open_map(PretendDisk *disk, const Mode *mode)
{
    App *const app = app_create(pretend_host(disk));
    app_go_to_title(app);
    app_open(app, SCREEN_MAP, (Subject){.game = &BEARS_GAME, .setup = {.mode = mode}});
    return app;
}

static void a_tale_is_told_once_and_again_when_asked_for(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *app = open_map(&disk, &BEARS_MODES[BEARS_STORY]);
    driver_choose(app, "1");
    driver_wait(app, 30);
    assert_true(driver_sees(app, "the wrong bag"));
    assert_int_equal(app->play.run.tick, 0);
    driver_choose(app, "Next");
    driver_choose(app, "Next");
    driver_choose(app, "Play");
    assert_ptr_equal(app_screen(app), &PLAY_SCREEN);
    app_free(app);

    app = open_map(&disk, &BEARS_MODES[BEARS_STORY]);
    driver_choose(app, "Tale");
    assert_true(driver_sees(app, "the wrong bag"));
    driver_tap(app, KEY_ESCAPE);
    driver_choose(app, "1");
    assert_ptr_equal(app_screen(app), &PLAY_SCREEN);
    app_free(app);
    pretend_free(&disk);
}

static void a_level_asked_for_by_number_has_no_tale(void **state)
{
    (void)state;
    App *const app = driver_play(
        (PlayOrder){.game = &BEARS_GAME, .setup = {.mode = &BEARS_MODES[BEARS_STORY], .level = 9}});
    assert_ptr_equal(app_screen(app), &PLAY_SCREEN);
    app_free(app);
}

/* Its finale is level 1, which the bot is sure to win. */
static const Chapter SHORT_CHAPTER = {"Short",
                                      .first = 2,
                                      .last = 3,
                                      .boss = 1,
                                      .bonus = 4,
                                      .bonus_stars = 9,
                                      .boss_picture = &PICTURE_BEAR};
static const Mode SHORT = {"story",
                           "Story",
                           .pack = "bears/story",
                           .level_count = 4,
                           .chapters = &SHORT_CHAPTER,
                           .chapter_count = 1,
                           .ending = &BEARS_ENDING};

static void a_locked_bonus_says_what_it_needs(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_map(&disk, &SHORT);
    give_stars(&app->store.progress, 2, 2);
    driver_choose(app, "4");
    driver_wait(app, 1);
    assert_ptr_equal(app_screen(app), &MAP_SCREEN);
    assert_true(driver_sees(app, "9 stars"));
    assert_true(driver_sees(app, "Needs 7 more stars"));
    app_free(app);
    pretend_free(&disk);
}

/* The keyboard, a controller and the mouse. */
static void press_first_button(App *app, int device)
{
    if (device == 0) {
        driver_tap(app, KEY_ENTER);
    } else if (device == 1) {
        pad_tap(app, PAD_A);
    } else {
        driver_choose(app, app->menu.items[0].label);
    }
}

static void the_finale_leads_through_the_ending_to_the_map_on_each_device(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_map(&disk, &SHORT);
    give_stars(&app->store.progress, 3, 1);
    driver_wait(app, 1);
    assert_false(driver_sees(app, "Ending"));
    driver_choose(app, "1");
    win_as_the_bot(app);
    driver_wait(app, app->spill.busy_ticks);
    for (int device = 0; device < 3; device++) {
        for (int scene = 0; scene < BEARS_ENDING.tale.scene_count; scene++) {
            assert_true(driver_sees(app, BEARS_ENDING.tale.scenes[scene].text));
            press_first_button(app, device);
        }
        assert_true(driver_sees(app, "Thank you for playing"));
        press_first_button(app, device);
        assert_ptr_equal(app_screen(app), &MAP_SCREEN);
        driver_choose(app, "Ending");
    }
    app_free(app);
    pretend_free(&disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_path_runs_through_each_rooms_boss),
        cmocka_unit_test(every_level_is_on_its_map_once_and_no_tales_share_a_number),
        cmocka_unit_test(one_win_opens_just_these_levels),
        cmocka_unit_test(whatever_the_first_release_opened_is_open),
        cmocka_unit_test(the_sixteenth_star_opens_the_first_bonus),
        cmocka_unit_test(a_tale_is_told_once_and_again_when_asked_for),
        cmocka_unit_test(a_level_asked_for_by_number_has_no_tale),
        cmocka_unit_test(a_locked_bonus_says_what_it_needs),
        cmocka_unit_test(the_finale_leads_through_the_ending_to_the_map_on_each_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
