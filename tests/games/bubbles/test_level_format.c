#include <stdio.h>

#include "fixture.h"

#define TWO_ROWS "row = rrrrrrrr\nrow = bbbbbbb\n"

static void mistakes_are_refused_with_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"[board]\nrow = rrrrrrr\n", 2, "row 1 needs 8 cells, but has 7"},
        {"[board]\nrow = rrrrrrrr\nrow = rrrrrrrr\n", 3, "row 2 needs 7 cells, but has 8"},
        {"[board]\nrow = r r x r r r r r\n", 2, "unknown colour 'x' at place 3"},
        {"[board]\nrow = r.......\n\nrow = .g.....\n", 4, "place 2 is floating"},
        {"[board]\nrow = ........\n", 0, "some bubbles"},
        {"[board]\n" TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS, 12, "at most 10 rows"},
        {"[board]\nrows = rrrrrrrr\n", 2, "rows"},
        {"[level]\npar = 9 8\n", 2, "three stars"},
        {"[level]\ndrop = 0\n", 2, "drop"},
        {"[level]\ndrop = 3\ndrop = 4\n", 3, "drop"},
        {"[level]\nformat = 3\n", 2, "format"},
        {"[level]\ndeal = r . b\n", 2, "no gaps"},
        {"[level]\ndeal = g\n[board]\n" TWO_ROWS, 2, "'g', which is not on the board"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        BubblesLevel level;
        Problem problem = {0};
        assert_false(level_read(&BUBBLES_LEVEL_FORMAT, (Text){cases[i].text, strlen(cases[i].text)},
                                &level, &problem));
        if (problem.line != cases[i].line || strstr(problem.cause, cases[i].cause) == NULL) {
            fail_msg("wanted '%s', but got line %d: %s", cases[i].cause, problem.line,
                     problem.cause);
        }
    }
}

static void the_stored_level_opens_whole(void **state)
{
    (void)state;
    char text[1024];
    FILE *const file = fopen("tests/data/stored/bubbles-level-format-1.ini", "rb");
    assert_non_null(file);
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    BubblesLevel level;
    Problem problem;
    assert_true(level_read(&BUBBLES_LEVEL_FORMAT, (Text){text, size}, &level, &problem));
    assert_string_equal(level.head.name, "Every Colour");
    assert_string_equal(level.head.hint, "Swap with {second}.");
    assert_int_equal(level.head.seed, 77);
    assert_int_equal(level.par[0], 12);
    assert_int_equal(level.par[1], 18);
    assert_int_equal(level.drop_shots, 6);
    const BubbleColor colors[BOARD_CELLS] = {1, 2, 3, 4, 5, 6, 7, 8, 1, 0, 0, 0, 0, 0, 8};
    assert_string_equal(level.deal, "kwr");
    const Board board = bubbles_level_board(&level);
    assert_memory_equal(board.colors, colors, sizeof colors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_refused_with_line_and_cause),
        cmocka_unit_test(the_stored_level_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
