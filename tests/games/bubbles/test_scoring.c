/* What shots and clears are worth under `scoring = play`. */
#include "core/array.h"
#include "fixture.h"

static const BubblesLevel PUZZLE = {.scoring = SCORING_PLAY, .par = {3, 5}, .bonus_seconds = 90};

static void each_shot_is_worth_what_the_manual_says(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int shots, bounces, popped, fallen, points;
    } cases[] = {
        {"three popped", 1, 0, 3, 0, 300},
        {"a bank shot doubles", 1, 1, 3, 0, 600},
        {"two bounces do no more", 1, 2, 3, 0, 600},
        {"each one dropped earns more", 1, 0, 3, 3, 300 + 150 + 170 + 190},
        {"a banked cut doubles too", 1, 1, 3, 1, 900},
        {"the last shot of par", 5, 0, 4, 0, 400},
        {"past par earns a tenth", 6, 0, 4, 1, 55},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Well well = {.shots = cases[i].shots, .shot.point_count = 2 + cases[i].bounces};
        const int points = scoring_pop_points(&well, &PUZZLE, cases[i].popped) +
                           scoring_fall_points(&well, &PUZZLE, cases[i].fallen);
        if (points != cases[i].points) {
            fail_msg("%s: %d points", cases[i].name, points);
        }
    }
}

static void a_game_with_no_par_is_never_late(void **state)
{
    (void)state;
    BubblesLevel endless = PUZZLE;
    endless.refill_rows = 5;
    const Well well = {.shots = 200, .shot.point_count = 2};
    assert_int_equal(scoring_pop_points(&well, &endless, 3), 300);
    assert_int_equal(scoring_clear_points(&(Well){.shots = 1}, &endless), 500);
}

static void a_clear_pays_for_shots_saved_and_little_for_time(void **state)
{
    (void)state;
    Playthrough run = open_game(BUBBLES_PUZZLE,
                                "[level]\nscoring = play\npar = 1 3\ndeal = r\n"
                                "[board]\nrow = . . . r r . . .\nrow = . . . . . . .\n",
                                1);
    assert_int_equal(shoot_at(&run, 640, 100, &BUBBLES_CLEAR), 1);
    assert_int_equal(well_of(&run, 0)->score, 300 + 500 + 2 * 200 + 2 * 90);
    playthrough_close(&run);
}

static void a_bank_shot_says_so_and_doubles(void **state)
{
    (void)state;
    Playthrough run = open_game(BUBBLES_PUZZLE,
                                "[level]\nscoring = play\ndeal = r\n"
                                "[board]\nrow = r r r r r r r r\nrow = b . . . . . .\n",
                                1);
    assert_int_equal(shoot_at(&run, 832, 200, &BUBBLES_BANK), 1);
    assert_int_equal(well_of(&run, 0)->cleared, 10);
    assert_int_equal(well_of(&run, 0)->score, 2 * (900 + 150) + 500 + 29 * 200 + 2 * 90);
    playthrough_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shot_is_worth_what_the_manual_says),
        cmocka_unit_test(a_game_with_no_par_is_never_late),
        cmocka_unit_test(a_clear_pays_for_shots_saved_and_little_for_time),
        cmocka_unit_test(a_bank_shot_says_so_and_doubles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
