#include <stdio.h>

#include "fixture.h"
#include "formats/load.h"
#include "formats/pack.h"
#include "games/bread/bread.h"
#include "support/level_checks.h"

#define ROW "row = tttttttttttttttt\n"

static void mistakes_are_refused_with_line_and_cause(void **state)
{
    (void)state;
    static const Mistake cases[] = {
        {"[layout]\nrow = ttt\n", 2, "row 1 needs 16 cells, but has 3"},
        {"[layout]\n" ROW "row = ttttttttttttttttt\n", 3, "row 2 needs 16 cells, but has 17"},
        {"[layout]\nrow = t t 5\n", 2, "unknown cell '5' at place 3"},
        {"[layout]\nrow = X...............\n", 0, "some tomatoes"},
        {"[layout]\n" ROW ROW ROW ROW ROW ROW ROW ROW ROW, 10, "at most 8 rows"},
        {"[layout]\n" ROW "row = XXXXXXXXXXXXXXXX\n", 2, "cannot reach the tomato at place 1"},
        {"[layout]\nrow = .X..............\nrow = XtX.............\nrow = .X..............\n", 3,
         "cannot reach the tomato at place 2"},
        {"[level]\n\nbackdrop = noon\n", 3, "afternoon"},
        {"[level]\nspeed = 15\n", 2, "speed"},
        {"[level]\nspeed = 5\nspeed = 6\n", 3, "speed"},
        {"[level]\nformat = 3\n", 2, "format"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_level_refused(&BREAD_LEVEL_FORMAT, cases[i]);
    }
}

static void a_cup_that_opens_upwards_can_be_reached(void **state)
{
    (void)state;
    BreadLevel level;
    Problem problem = {0};
    assert_true(level_read(&BREAD_LEVEL_FORMAT,
                           text_of("[layout]\nrow = XtX.............\nrow = XXX.............\n"),
                           &level, &problem));
}

static void the_stored_level_opens_whole(void **state)
{
    (void)state;
    char text[1024];
    FILE *const file = fopen("tests/data/stored/bread-level-format-1.ini", "rb");
    assert_non_null(file);
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    BreadLevel level;
    Problem problem = {0};
    assert_true(level_read(&BREAD_LEVEL_FORMAT, (Text){text, size}, &level, &problem));
    assert_string_equal(level.head.name, "Side Salad");
    assert_string_equal(level.head.hint, "Go round the plates.");
    assert_int_equal(level.head.seed, 7);
    check_near("speed", level.speed, 7.5f, 0);
    const Layout expected = {
        16, 8, .cells = {[6] = 1, 2, 3, 1, [22] = CELL_CROCKERY, 1, 1, CELL_CROCKERY}};
    assert_memory_equal(&level.layout, &expected, sizeof expected);
}

static void every_built_in_level_comes_back_from_writing(void **state)
{
    (void)state;
    assert_int_equal(check_built_in_levels_come_back(&BREAD_GAME), 2 * 48 + 1);
}

/* Anything that the checker accepts. */
static void make_random_level(BreadLevel *level, Rng *rng)
{
    Flaw flaw;
    do {
        level_clear(&BREAD_LEVEL_FORMAT, level);
        level->head.seed = rng_next(rng);
        level->backdrop = rng_int(rng, 0, BREAD_BACKDROP_COUNT - 1);
        level->music = rng_int(rng, 0, BREAD_MUSIC_COUNT - 1);
        level->speed = rng_float(rng, CHEESE_SLOWEST_SPEED, CHEESE_FASTEST_SPEED);
        level->layout.columns = rng_int(rng, FEWEST_COLUMNS, LAYOUT_COLUMNS);
        level->layout.rows = rng_int(rng, USUAL_ROWS, LAYOUT_ROWS);
        level->ripe = rng_int(rng, 0, MOST_RIPE);
        level->bursts = rng_int(rng, 1, MOST_BURSTS);
        level->row_count = rng_int(rng, 1, level->layout.rows);
        for (int cell = 0; cell < level->row_count * LAYOUT_COLUMNS; cell++) {
            if (cell % LAYOUT_COLUMNS < level->layout.columns) {
                level->layout.cells[cell] = (uint8_t)rng_int(rng, CELL_EMPTY, CELL_KIND_COUNT - 1);
            }
        }
    } while (!level_check(&BREAD_LEVEL_FORMAT, level, &flaw));
}

static void random_levels_come_back_from_writing(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(13);
    for (int i = 0; i < 500; i++) {
        BreadLevel level;
        make_random_level(&level, &rng);
        check_level_comes_back(&BREAD_LEVEL_FORMAT, &level);
    }
}

static void check_scene(const Playthrough *run, const BreadLevel *level)
{
    static const char *const backdrops[] = {"rooms/picnic_1", "rooms/picnic_2", "rooms/picnic_3",
                                            "rooms/picnic_4"};
    static const char *const tunes[] = {"picnic", "picnic_night"};
    DrawList list = {0};
    draw_list_clear(&list);
    BREAD_GAME.draw(run->state, run->stage.data, &(Look){0}, &list);
    assert_string_equal(list.items[0].image.picture->name, backdrops[level->backdrop]);
    assert_string_equal(playthrough_status(run).music, tunes[level->music]);
    draw_list_free(&list);
}

static void the_longest_pack_plays_in_turn_each_level_with_its_backdrop_and_music(void **state)
{
    (void)state;
    Rng rng = rng_from_seed(14);
    Setup setup = {.mode = game_find_mode(&BREAD_GAME, "picnic"), .level = 3};
    for (int number = setup.level; number <= MAX_PACK_LEVELS; number++) {
        make_random_level(level_add(&BREAD_LEVEL_FORMAT, &setup.levels), &rng);
    }
    Playthrough run;
    Problem problem;
    assert_true(playthrough_open(&run, &BREAD_GAME, setup, &problem));
    Bread *const game = run.state;
    for (int i = 0; i < setup.levels.count; i++) {
        const BreadLevel *const level = levels_at(&setup.levels, i);
        assert_int_equal(game->level + 1, 3 + i);
        assert_memory_equal(&game->layout, &level->layout, sizeof game->layout);
        check_scene(&run, level);
        for (int tick = 0; tick < 20; tick++) {
            playthrough_step(&run, (Input){{{.pressed = button_bit(BUTTON_ACTION)}}});
        }
        memset(game->layout.cells, CELL_EMPTY, sizeof game->layout.cells);
        for (int tick = 0; tick <= PAUSE_TICKS; tick++) {
            playthrough_step(&run, (Input){0});
        }
    }
    assert_int_equal(game->outcome, OUTCOME_WON);
    playthrough_close(&run);
    levels_free(&setup.levels);
}

static void the_checker_refuses_cells_that_no_file_could_hold(void **state)
{
    (void)state;
    BreadLevel level;
    Flaw flaw;
    assert_true(level_read(&BREAD_LEVEL_FORMAT, text_of("[layout]\n" ROW), &level, &flaw.problem));
    level.layout.cells[LAYOUT_COLUMNS] = CELL_TOMATO;
    assert_false(level_check(&BREAD_LEVEL_FORMAT, &level, &flaw));
    level.row_count = 2;
    assert_true(level_check(&BREAD_LEVEL_FORMAT, &level, &flaw));
    level.layout.cells[0] = CELL_KIND_COUNT;
    assert_false(level_check(&BREAD_LEVEL_FORMAT, &level, &flaw));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_refused_with_line_and_cause),
        cmocka_unit_test(a_cup_that_opens_upwards_can_be_reached),
        cmocka_unit_test(the_stored_level_opens_whole),
        cmocka_unit_test(every_built_in_level_comes_back_from_writing),
        cmocka_unit_test(random_levels_come_back_from_writing),
        cmocka_unit_test(the_longest_pack_plays_in_turn_each_level_with_its_backdrop_and_music),
        cmocka_unit_test(the_checker_refuses_cells_that_no_file_could_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
