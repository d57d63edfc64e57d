/* The built-in layouts as a whole: their order, and what they bring in when. */
#include "core/array.h"
#include "fixture.h"
#include "formats/load.h"
#include "games/bread/bread.h"
#include "sim/content.h"

static Setup picnic_from(int level)
{
    return (Setup){.mode = game_find_mode(&BREAD_GAME, "picnic"), .level = level};
}

/* Layout N has the seed 500 + N, which shows that it is the one named. */
static void check_order(Setup setup, const int *numbers, int count)
{
    Playthrough run;
    Problem problem = {0};
    assert_true(playthrough_load(&run, &BREAD_GAME, setup, &problem));
    Bread *const game = run.state;
    for (int i = 0; i < count; i++, game->level++) {
        assert_int_equal(bread_level_number(game, run.stage.data), numbers[i]);
        assert_int_equal(bread_level_now(game, run.stage.data)->head.seed, 500 + numbers[i]);
    }
    playthrough_close(&run);
}

static void a_picnic_meets_each_boss_at_the_end_of_its_chapter(void **state)
{
    (void)state;
    check_order(picnic_from(10), (const int[]){10, 11, 45, 12}, 4);
    check_order(picnic_from(22), (const int[]){22, 46, 23}, 3);
    check_order(picnic_from(47), (const int[]){47, 34, 35}, 3);
    check_order(picnic_from(44), (const int[]){44, 48}, 2);
}

static void a_players_pack_and_an_older_replay_count_straight_up(void **state)
{
    (void)state;
    static const int numbers[] = {11, 12, 13};
    Setup setup = picnic_from(11);
    setup.level_file = content_find("assets/levels/0.1.0/bread-layouts.ini");
    check_order(setup, numbers, COUNT_OF(numbers));

    Problem problem = {0};
    assert_true(setup_load_levels(&setup, &BREAD_GAME, &problem));
    setup.level_file = (Text){0};
    setup.pack[0] = '\0';
    check_order(setup, numbers, COUNT_OF(numbers));
    levels_free(&setup.levels);
}

static void every_layout_has_drops_and_each_is_introduced_where_it_first_falls(void **state)
{
    (void)state;
    Setup setup = picnic_from(1);
    Problem problem = {0};
    bool is_known[TREAT_KIND_COUNT] = {[TREAT_NONE] = true};
    assert_true(setup_load_levels(&setup, &BREAD_GAME, &problem));
    assert_int_equal(setup.levels.count, 48);
    for (int i = 0; i < setup.levels.count; i++) {
        const BreadLevel *const level = levels_at(&setup.levels, i);
        int drops = 0;
        for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
            const int kind = level->treats.cells[cell];
            assert_true(kind == TREAT_NONE || layout_has_tomato(&level->layout, cell));
            assert_true(is_known[kind] ||
                        strchr(level->treats.introduced, TREAT_LETTERS[kind]) != NULL);
            is_known[kind] = true;
            drops += kind != TREAT_NONE;
        }
        assert_in_range(drops, 4, LAYOUT_CELLS);
    }
    for (int kind = 0; kind < TREAT_KIND_COUNT; kind++) {
        assert_true(is_known[kind]);
    }
    levels_free(&setup.levels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picnic_meets_each_boss_at_the_end_of_its_chapter),
        cmocka_unit_test(a_players_pack_and_an_older_replay_count_straight_up),
        cmocka_unit_test(every_layout_has_drops_and_each_is_introduced_where_it_first_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
