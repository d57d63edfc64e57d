/* The grid, and each kind of piece. */
#include <stdio.h>

#include "fixture.h"
#include "games/bread/hash.h"
#include "games/bread/tomatoes.h"
#include "support/level_checks.h"

#define FINEST "[level]\ncolumns = 4\ngrid rows = 18\n[layout]\n"
#define TWO_EMPTY_ROWS "row = ................\nrow = ................\n"

static const Vec2 UP = {0, -1};

/* Mid-rally, with the cheese hanging still below the layout. Nothing is ripe for a minute. */
static void open_layout(Picnic *picnic, const char *keys, const char *rows)
{
    char text[1024];
    Problem problem = {0};
    picnic_open(picnic);
    snprintf(text, sizeof text, "[level]\n%s\n[layout]\n%s", keys[0] ? keys : "ripe = 0", rows);
    assert_true(level_read(&BREAD_LEVEL_FORMAT, text_of(text), &picnic->levels[0], &problem));
    bread_start(&picnic->game, &picnic->stage, 1);
    picnic->game.phase = PICNIC_RALLY;
    picnic->game.cheeses[0] = (Cheese){.center = {1000, 480}, .direction = {0, 1}};
}

static void hit(Picnic *picnic, int cell)
{
    tomatoes_hit(&picnic->game, &picnic->game.cheeses[0], cell, (Contact){0}, &(Events){0});
}

static void check_row(const Picnic *picnic, int row, const char *expected)
{
    char letters[LAYOUT_COLUMNS + 1] = {0};
    for (int column = 0; column < (int)strlen(expected); column++) {
        letters[column] = PIECE_LETTERS[picnic->game.layout.cells[row * LAYOUT_COLUMNS + column]];
    }
    assert_string_equal(letters, expected);
}

static void cells_are_sized_to_the_grid(void **state)
{
    (void)state;
    static const struct {
        int columns, rows;
        Box last;
    } cases[] = {
        {16, 8, {1060, 404, 60, 40}},
        {16, 18, {1060, 430, 60, 18}},
        {14, 18, {1048, 430, 68, 18}},
        {4, 10, {880, 412, 240, 32}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Layout layout = {.columns = cases[i].columns, .rows = cases[i].rows};
        const Box box = layout_cell_box(&layout, (layout.rows - 1) * 16 + layout.columns - 1);
        assert_memory_equal(&box, &cases[i].last, sizeof box);
    }
}

static void every_grid_leaves_the_cheese_room_over_the_bat_and_no_tight_row(void **state)
{
    (void)state;
    for (int rows = 8; rows <= 18; rows++) {
        const Box lowest = layout_cell_box(&(Layout){.columns = 16, .rows = rows}, (rows - 1) * 16);
        assert_true(box_bottom(lowest) + 2 * 28 <= BAT_HIGHEST_Y - BAT_HEIGHT / 2);
        assert_not_in_range(lowest.h, 28, 31);
    }
}

static void each_fruit_takes_one_hit_and_a_stockpot_four(void **state)
{
    (void)state;
    Picnic picnic;
    open_layout(&picnic, "", "row = defghijko4.....t\n");
    for (int cell = 0; cell < 10; cell++) {
        hit(&picnic, cell);
    }
    check_row(&picnic, 0, ".........3");
    assert_int_equal(picnic.game.score, 9 * 20);
    hit(&picnic, 9);
    hit(&picnic, 9);
    check_row(&picnic, 0, ".........t");
}

static void a_cabbage_heals_six_seconds_after_its_last_hit_up_to_three(void **state)
{
    (void)state;
    Picnic picnic;
    open_layout(&picnic, "", "row = abcb............\n");
    picnic_wait(&picnic, 100);
    hit(&picnic, 3);
    picnic_wait(&picnic, 259);
    check_row(&picnic, 0, "abca");
    picnic_wait(&picnic, 1);
    check_row(&picnic, 0, "bcca");
    picnic_wait(&picnic, 100);
    check_row(&picnic, 0, "bccb");
    assert_int_equal(picnic.game.score, 0);
}

static void popcorn_blasts_its_neighbours_in_a_chain(void **state)
{
    (void)state;
    Picnic picnic;
    open_layout(&picnic, "",
                "row = t4*X%t..........\nrow = t.c*3t..........\nrow = ....*...........\n");
    hit(&picnic, 2);
    check_row(&picnic, 0, "t..X%t");
    check_row(&picnic, 1, "t..*3t");
    picnic_wait(&picnic, 6);
    check_row(&picnic, 1, "t....t");
    check_row(&picnic, 2, "....*.");
    picnic_wait(&picnic, 6);
    check_row(&picnic, 0, "t..X%t");
    check_row(&picnic, 1, "t.....");
    assert_int_equal(picnic.game.score, 7 * 20);
}

static void dough_leaves_buns_in_free_cells_and_they_leave_nothing(void **state)
{
    (void)state;
    Picnic picnic;
    open_layout(&picnic, "", TWO_EMPTY_ROWS "row = X..............t\nrow = !...............\n");
    hit(&picnic, 48);
    check_row(&picnic, 2, "Xo.............t");
    check_row(&picnic, 3, ".o.");
    check_row(&picnic, 4, "oo.");
    hit(&picnic, 49);
    assert_int_equal(layout_count_tomatoes(&picnic.game.layout), 4);
}

static void no_bun_rises_on_the_cheese_or_a_snail(void **state)
{
    (void)state;
    Picnic picnic;
    open_layout(&picnic, "", "row = >.!.............\n");
    picnic_wait(&picnic, 10);
    picnic.game.cheeses[0].center = (Vec2){310, 179};
    hit(&picnic, 2);
    check_row(&picnic, 0, ">..o");
    check_row(&picnic, 1, ".o.o");
}

static void only_toasted_cheese_breaks_a_cracker_or_a_jelly(void **state)
{
    (void)state;
    for (int toasted = 0; toasted < 2; toasted++) {
        Picnic picnic;
        open_layout(&picnic, "", "row = %@X............t\n");
        assert_int_equal(layout_count_tomatoes(&picnic.game.layout), 1);
        for (int cell = 0; cell < 3; cell++) {
            picnic_throw(&picnic, (Vec2){190.0f + 60.0f * (float)cell, 185}, UP);
            picnic.game.cheeses[0].is_toasted = toasted;
            picnic_wait(&picnic, 1);
            assert_int_equal(picnic.game.cheeses[0].direction.y < 0, toasted && cell < 2);
        }
        check_row(&picnic, 0, toasted ? "..X" : "%@X");
    }
}

static void jelly_sends_the_cheese_back_at_any_angle_and_a_cracker_does_not(void **state)
{
    (void)state;
    Picnic picnic;
    open_layout(&picnic, "", "row = %.@............t\n");
    float least = 1.0f;
    float most = 0.0f;
    for (int i = 0; i < 40; i++) {
        picnic_throw(&picnic, (Vec2){190, 185}, UP);
        picnic_wait(&picnic, 1);
        check_near("off the cracker", picnic.game.cheeses[0].direction.y, 1.0f, 0);
        picnic_throw(&picnic, (Vec2){310, 185}, UP);
        picnic_wait(&picnic, 1);
        least = min_float(least, picnic.game.cheeses[0].direction.y);
        most = max_float(most, picnic.game.cheeses[0].direction.y);
    }
    assert_true(least > 0.46f && least < 0.6f && most > 0.95f);
}

static void a_snail_turns_at_pieces_and_walls_and_is_hit_where_it_has_got_to(void **state)
{
    (void)state;
    Picnic picnic;
    open_layout(&picnic, "", "row = >..X...........t\n");
    picnic_wait(&picnic, 121);
    assert_int_equal(layout_cell_box(&picnic.game.layout, 0).x, 280);
    check_row(&picnic, 0, "<");
    picnic_wait(&picnic, 121 + 100);
    assert_int_equal(layout_cell_box(&picnic.game.layout, 0).x, 260);
    picnic_throw(&picnic, (Vec2){190, 185}, UP);
    picnic_wait(&picnic, 1);
    check_row(&picnic, 0, ">");
    picnic_throw(&picnic, (Vec2){290, 185}, UP);
    picnic_wait(&picnic, 1);
    check_row(&picnic, 0, ".");
}

static void a_snail_turns_back_rather_than_squeeze_the_cheese(void **state)
{
    (void)state;
    Picnic picnic;
    open_layout(&picnic, "", "row = >..X............\n");
    picnic.game.cheeses[0].center = (Vec2){325, 144};
    int furthest = 0;
    for (int tick = 0; tick < 200; tick++) {
        picnic_wait(&picnic, 1);
        furthest = max_int(furthest, box_right(layout_cell_box(&picnic.game.layout, 0)));
    }
    assert_in_range(furthest, 325 - 14 - 7, 325 - 14 - 6);
}

static void once_ripe_nothing_heals_or_spreads_and_a_return_bursts_several(void **state)
{
    (void)state;
    for (int is_late = 0; is_late < 2; is_late++) {
        Picnic picnic;
        open_layout(&picnic, is_late ? "ripe = 0\nbursts = 2" : "ripe = 4\nbursts = 2",
                    "row = .!.c.a.!........\n");
        picnic.game.rally_ticks = is_late ? RIPE_TICKS : 0;
        picnic_wait(&picnic, 400);
        hit(&picnic, 7);
        picnic_throw(&picnic, (Vec2){640, 605}, (Vec2){0, 1});
        picnic_wait(&picnic, 1);
        check_row(&picnic, 0, ".....a...");
        assert_int_equal(layout_count_tomatoes(&picnic.game.layout), 1);
    }
}

static void the_hash_sees_a_fuse_and_a_snail(void **state)
{
    (void)state;
    Picnic picnic;
    open_layout(&picnic, "", "row = *.>.............\n");
    const Hash plain = bread_hash(&picnic.game);
    picnic.game.piece_ticks[0] = 1;
    const Hash lit = bread_hash(&picnic.game);
    picnic.game.layout.crawled[2] = 1;
    assert_true(lit != plain && bread_hash(&picnic.game) != lit);
}

static void what_is_shut_in_depends_on_the_pieces_and_the_grid(void **state)
{
    (void)state;
    static const struct {
        const char *name, *text;
        bool is_open;
    } cases[] = {
        {"crackers and jelly break", FINEST "row = t...\nrow = %@%@\n", true},
        {"one thin row is too tight", FINEST "row = XXX.\nrow = t...\nrow = XXX.\n", false},
        {"two will do", FINEST "row = XXX.\nrow = t...\nrow = ....\nrow = XXX.\n", true},
        {"the mouth of a thin row", FINEST "row = XXX.\nrow = ..t.\nrow = XXX.\n", true},
        {"a snail comes out", FINEST "row = XXX.\nrow = <...\nrow = XXX.\n", true},
        {"but not past crockery", FINEST "row = XXX.\nrow = <X..\nrow = XXX.\n", false},
        {"popcorn burns along it", FINEST "row = XXX.\nrow = t**.\nrow = XXX.\n", true},
        {"and round a corner", FINEST "row = XXX.\nrow = XtX.\nrow = XX*.\n", true},
        {"a tomato does not", FINEST "row = XXX.\nrow = XtX.\nrow = XXt.\n", false},
        {"a wall across a narrow grid", FINEST "row = t...\nrow = XXXX\n", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        BreadLevel level;
        Problem problem = {0};
        if (level_read(&BREAD_LEVEL_FORMAT, text_of(cases[i].text), &level, &problem) !=
            cases[i].is_open) {
            fail_msg("%s", cases[i].name);
        }
    }
}

static void a_grid_out_of_range_or_unlike_its_rows_is_refused(void **state)
{
    (void)state;
    static const Mistake cases[] = {
        {"[level]\ncolumns = 3\n", 2, "columns"},
        {"[level]\ngrid rows = 19\n", 2, "grid rows"},
        {FINEST "row = ttttt\n", 5, "row 1 needs 4 cells, but has 5"},
        {FINEST "row = %@X.\n", 0, "some tomatoes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        check_level_refused(&BREAD_LEVEL_FORMAT, cases[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_sized_to_the_grid),
        cmocka_unit_test(every_grid_leaves_the_cheese_room_over_the_bat_and_no_tight_row),
        cmocka_unit_test(each_fruit_takes_one_hit_and_a_stockpot_four),
        cmocka_unit_test(a_cabbage_heals_six_seconds_after_its_last_hit_up_to_three),
        cmocka_unit_test(popcorn_blasts_its_neighbours_in_a_chain),
        cmocka_unit_test(dough_leaves_buns_in_free_cells_and_they_leave_nothing),
        cmocka_unit_test(no_bun_rises_on_the_cheese_or_a_snail),
        cmocka_unit_test(only_toasted_cheese_breaks_a_cracker_or_a_jelly),
        cmocka_unit_test(jelly_sends_the_cheese_back_at_any_angle_and_a_cracker_does_not),
        cmocka_unit_test(a_snail_turns_at_pieces_and_walls_and_is_hit_where_it_has_got_to),
        cmocka_unit_test(a_snail_turns_back_rather_than_squeeze_the_cheese),
        cmocka_unit_test(once_ripe_nothing_heals_or_spreads_and_a_return_bursts_several),
        cmocka_unit_test(the_hash_sees_a_fuse_and_a_snail),
        cmocka_unit_test(what_is_shut_in_depends_on_the_pieces_and_the_grid),
        cmocka_unit_test(a_grid_out_of_range_or_unlike_its_rows_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
