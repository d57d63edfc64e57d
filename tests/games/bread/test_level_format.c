#include <stdio.h>

#include "fixture.h"

#define ROW "row = tttttttttttttttt\n"

static void mistakes_are_refused_with_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"[layout]\nrow = ttt\n", 2, "row 1 needs 16 cells, but has 3"},
        {"[layout]\n" ROW "row = ttttttttttttttttt\n", 3, "row 2 needs 16 cells, but has 17"},
        {"[layout]\nrow = t t 4\n", 2, "unknown cell '4' at place 3"},
        {"[layout]\nrow = X...............\n", 0, "some tomatoes"},
        {"[layout]\n" ROW ROW ROW ROW ROW ROW ROW ROW ROW, 10, "at most 8 rows"},
        {"[layout]\n" ROW "row = XXXXXXXXXXXXXXXX\n", 2, "cannot reach the tomato at place 1"},
        {"[layout]\nrow = .X..............\nrow = XtX.............\nrow = .X..............\n", 3,
         "cannot reach the tomato at place 2"},
        {"[level]\nspeed = 15\n", 2, "speed"},
        {"[level]\nspeed = 5\nspeed = 6\n", 3, "speed"},
        {"[level]\nformat = 3\n", 2, "format"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        BreadLevel level;
        Problem problem = {0};
        assert_false(level_read(&BREAD_LEVEL_FORMAT, text_of(cases[i].text), &level, &problem));
        if (problem.line != cases[i].line || strstr(problem.cause, cases[i].cause) == NULL) {
            fail_msg("wanted '%s', but got line %d: %s", cases[i].cause, problem.line,
                     problem.cause);
        }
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
    const Layout expected = {{[6] = 1, 2, 3, 1, [22] = CELL_CROCKERY, 1, 1, CELL_CROCKERY}};
    assert_memory_equal(&level.layout, &expected, sizeof expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_refused_with_line_and_cause),
        cmocka_unit_test(a_cup_that_opens_upwards_can_be_reached),
        cmocka_unit_test(the_stored_level_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
