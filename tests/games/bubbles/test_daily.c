/* Every day's board is sound, has its twist, and can be won for three stars. */
#include "fixture.h"
#include "games/bubbles/daily.h"
#include "games/bubbles/solution.h"

#include <stdlib.h>

static Playthrough open_day(Date date)
{
    const Setup setup = {.mode = game_find_mode(&BUBBLES_GAME, "daily"), .level = 1, .date = date};
    Playthrough run;
    Problem problem;
    if (!playthrough_load(&run, &BUBBLES_GAME, setup, &problem)) {
        fail_msg("%d: %s", date_number(date), problem.cause);
    }
    return run;
}

static const BubblesLevel *level_of(const Playthrough *run)
{
    return levels_at(&run->recording.setup.levels, 0);
}

/* With the mouse, through the real rules, which the solver does not use. */
static void play_solution(Playthrough *run)
{
    const BubblesLevel *const level = level_of(run);
    const Solution solution = solution_find(bubbles_level_board(level), level->drop_shots);
    const Well *const well = well_of(run, 0);
    for (int i = 0; i < solution.count; i++) {
        const Point at = shot_pointer(&well->board, solution.moves[i].aim_degrees, 500.0f);
        assert_int_equal(well->loaded, solution.moves[i].color);
        shoot_at(run, at.x, at.y, NULL);
        while (!well_is_ready(well) && !well_is_clear(well)) {
            run_ticks(run, 1, (Controls){0}, NULL);
        }
    }
    run_ticks(run, ROUND_END_TICKS, (Controls){0}, NULL);
}

/* BUMPER_DAYS=3650 tries ten years. */
static void every_day_has_its_special_and_three_stars_to_win(void **state)
{
    (void)state;
    static const char *const specials[] = {"*", "?", "12345678", "s", "@", "^", "+"};
    const char *const asked = getenv("BUMPER_DAYS");
    const long days = asked != NULL ? strtol(asked, NULL, 10) : 14;
    Date date = {2027, 1, 4}; /* a Monday */
    for (long day = 0; day < days; day++, date = date_after(date)) {
        Playthrough run = open_day(date);
        Flaw flaw;
        assert_true(BUBBLES_LEVEL_FORMAT.check(level_of(&run), &flaw));
        int count = 0;
        for (int i = 0; i < BOARD_CELLS; i++) {
            count += strchr(specials[day % 7], BUBBLE_LETTERS[well_of(&run, 0)->board.colors[i]]) !=
                     NULL;
        }
        assert_true(count >= 3);
        play_solution(&run);
        if (playthrough_status(&run).stars != MAX_STARS) {
            fail_msg("%d was not won", date_number(date));
        }
        playthrough_close(&run);
    }
}

static void a_date_always_gives_the_same_board_and_next_week_another(void **state)
{
    (void)state;
    Playthrough runs[] = {open_day((Date){2027, 3, 1}), open_day((Date){2027, 3, 1}),
                          open_day((Date){2027, 3, 8})};
    assert_memory_equal(level_of(&runs[0]), level_of(&runs[1]), sizeof(BubblesLevel));
    assert_memory_not_equal(level_of(&runs[0])->rows, level_of(&runs[2])->rows,
                            sizeof level_of(&runs[0])->rows);
    assert_string_equal(level_of(&runs[2])->head.name, "Booming Monday");
    assert_string_equal(bubbles_daily_head((Date){2027, 3, 8}).name, "Booming Monday");
    for (int i = 0; i < 3; i++) {
        playthrough_close(&runs[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_day_has_its_special_and_three_stars_to_win),
        cmocka_unit_test(a_date_always_gives_the_same_board_and_next_week_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
