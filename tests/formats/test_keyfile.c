#include "formats/keyfile.h"

#include <string.h>

#include "core/rng.h"
#include "formats/printable.h"
#include "support/check.h"

typedef struct {
    int pots;
    char name[MAX_LINE_SIZE];
    Problem problem;
} Sample;

static bool read_entry(void *target, const Entry *entry)
{
    Sample *const sample = target;
    if (entry_in(entry, "level") && entry_is(entry, "pots")) {
        return entry_int(entry, 1, 9, &sample->pots);
    }
    return entry_is(entry, "name") ? entry_text(entry, sample->name, sizeof sample->name)
                                   : entry_unknown(entry);
}

static Sample read_sample(const char *file)
{
    Sample sample = {0};
    const bool read = keyfile_read(text_of(file), read_entry, &sample, &sample.problem);
    assert_int_equal(read, sample.problem.line == 0);
    return sample;
}

static void any_editor_and_any_habit_will_do(void **state)
{
    (void)state;
    static const char *const files[] = {"\xEF\xBB\xBF[level]\npots = 4\n",
                                        "[level]\r\npots = 4\r\n",
                                        "[level]\rpots=4",
                                        "[ LEVEL ]\nPots = 4",
                                        "  [level]\n name = a\n\t pots = 4",
                                        "; a\n# b\n[level] ; c\npots = 4 ; d"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const Sample sample = read_sample(files[i]);
        assert_int_equal(sample.problem.line, 0);
        assert_int_equal(sample.pots, 4);
    }
}

static void the_first_mistake_is_reported_by_line(void **state)
{
    (void)state;
    static const char *const files[] = {"[level]\r\npots = 10\r\nnonsense",
                                        "[level]\nnonsense\npots = 10",
                                        "[level]\npans = 1",
                                        "\npots = 1",
                                        "\n[level",
                                        "[level]\nname = Tea ; cake",
                                        "[level]\nname = caf\xE9"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(read_sample(files[i]).problem.line, 2);
    }
}

static void only_a_comment_may_pass_the_line_limit(void **state)
{
    (void)state;
    for (int size = MAX_LINE_SIZE; size <= MAX_LINE_SIZE + 1; size++) {
        TextBuffer file = {0};
        text_printf(&file, ";%05000d\n[level]\nname=%0*d\n", 0, size - 5, 0);
        assert_int_equal(read_sample(file.bytes).problem.line, size == MAX_LINE_SIZE ? 0 : 3);
        text_free(&file);
    }
}

static bool allow_heading(void *target, const Entry *heading, bool is_empty)
{
    (void)target;
    (void)heading;
    (void)is_empty;
    return true;
}

static void only_a_strict_reading_stops_at_the_first_mistake(void **state)
{
    (void)state;
    static const char *const files[] = {"[level]\nnonsense\npots = 4", "[level]\na = 1\npots = 4"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(read_sample(files[i]).pots, 4);
        Sample strict = {0};
        assert_false(keyfile_read_strictly(text_of(files[i]), allow_heading, read_entry, &strict,
                                           &strict.problem));
        assert_int_equal(strict.pots, 0);
    }
}

static void even_blank_lines_have_a_limit(void **state)
{
    (void)state;
    TextBuffer file = {0};
    for (int i = 0; i < MAX_LINES; i++) {
        text_append(&file, text_of("\n"));
    }
    assert_int_equal(read_sample(file.bytes).problem.line, 0);
    text_append(&file, text_of("\n"));
    assert_int_equal(read_sample(file.bytes).problem.line, MAX_LINES + 1);
    text_free(&file);
}

static void any_written_text_reads_back(void **state)
{
    (void)state;
    static const char *const pieces[] = {"%s", ";", "=",      "[x]", "\"", "é", " ", "#",
                                         "\\", ":", "\u00A0", "'",   "“",  "”", "„", "’"};
    Rng rng = rng_from_seed(1);
    for (int round = 0; round < 5000; round++) {
        TextBuffer name = {0};
        for (int i = 0; i <= round % 12; i++) {
            text_append(&name, text_of(pieces[rng_int(&rng, 0, COUNT_OF(pieces) - 1)]));
        }
        TextBuffer file = {0};
        keyfile_write_text(&file, "name", name.bytes);
        const Sample sample = read_sample(file.bytes);
        assert_string_equal(sample.name, name.bytes);
        text_free(&file);
        text_free(&name);
    }
}

static void a_list_has_exactly_the_numbers_asked_for(void **state)
{
    (void)state;
    static const char *const refused[] = {"1", "1 2 3", "1 2.5", "1 2x", "1 10", "1 nan"};
    Problem problem;
    Entry entry = {.key = "pair", .value = "3, 4 ; note", .problem = &problem};
    int pair[2] = {0};
    assert_true(entry_ints(&entry, 0, 9, pair, 2));
    assert_true(pair[0] == 3 && pair[1] == 4);
    for (int i = 0; i < COUNT_OF(refused); i++) {
        entry.value = refused[i];
        assert_false(entry_ints(&entry, 0, 9, pair, 2));
    }
}

static void printable_text_is_well_formed_utf8(void **state)
{
    (void)state;
    static const char *const refused[] = {
        "a\nb",
        "caf\xE9",
        "\x80",
        "\xE2\x82",
        "\xE0\x80\x80",     /* a long way to write zero */
        "\xF0\x8F\xBF\xBF", /* fits in three bytes */
        "\xED\xA0\x80",     /* half of a UTF-16 pair */
        "\xF4\x90\x80\x80", /* past the last character */
        "\xC2\x85",         /* a line break */
    };
    assert_true(text_is_printable("café £5 € 🧸"));
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(text_is_printable(refused[i]));
    }
}

static void text_reads_as_its_writer_meant(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Tea; cake", "Tea; cake"},
        {"Room #1", "Room #1"},
        {"\"Tea\" ; caf\xE9", "Tea"},
        {"\"Say \"\"hi\"\"\"#note", "Say \"hi\""},
        {"\"\"", ""},
        {"“Tea ; cake”", "Tea ; cake"},
        {"“Tea # cake” ; a “note”", "Tea # cake"},
        {"„Tee ; Kuchen“", "Tee ; Kuchen"},
        {"”Te ; kaka”", "Te ; kaka"},
        {"“Tea ; cake\"", "Tea ; cake"},
        {"\"Tea ; cake”", "Tea ; cake"},
        {"“Ted’s “big”; day”", "Ted’s “big”; day"},
        {"“Say “hi””", "Say “hi”"},
        {"“Say “”hi”” now”", "Say \"hi\" now"},
        {"\"a” ; b\"", "a” ; b"},
        {"The “big” one", "The “big” one"},
        {"“Tea” and “cake”", "“Tea” and “cake”"},
        {"\"Tea\" and \"cake\"", "\"Tea\" and \"cake\""},
        {"’Tis the bears’", "’Tis the bears’"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        TextBuffer file = {0};
        text_printf(&file, "name = %s\n", cases[i][0]);
        const Sample sample = read_sample(file.bytes);
        assert_string_equal(sample.name, cases[i][1]);
        assert_int_equal(sample.problem.line, 0);
        text_free(&file);
    }
}

static void a_number_may_have_any_quotes_and_a_comment_that_touches_it(void **state)
{
    (void)state;
    static const char *const lines[] = {"pots: 4",     "pots = 4;four", "pots = 4#four",
                                        "pots = „4“",  "pots = “4\"",   "pots = ‚4‘ # caf\xE9",
                                        "pots = ' 4 '"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        TextBuffer file = {0};
        text_printf(&file, "[level]\n%s", lines[i]);
        assert_int_equal(read_sample(file.bytes).pots, 4);
        text_free(&file);
    }
}

static bool read_any_text(void *target, const Entry *entry)
{
    return entry_text(entry, target, MAX_LINE_SIZE);
}

static void the_longest_hint_fits_even_if_it_is_all_quotes(void **state)
{
    (void)state;
    char hint[180] = {0};
    memset(hint, '"', sizeof hint - 1);
    TextBuffer file = {0};
    keyfile_write_text(&file, "hint while holding", hint);
    char read[MAX_LINE_SIZE];
    Problem problem;
    assert_true(keyfile_read(text_in(&file), read_any_text, read, &problem));
    assert_string_equal(read, hint);
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_editor_and_any_habit_will_do),
        cmocka_unit_test(the_first_mistake_is_reported_by_line),
        cmocka_unit_test(only_a_comment_may_pass_the_line_limit),
        cmocka_unit_test(only_a_strict_reading_stops_at_the_first_mistake),
        cmocka_unit_test(even_blank_lines_have_a_limit),
        cmocka_unit_test(any_written_text_reads_back),
        cmocka_unit_test(a_list_has_exactly_the_numbers_asked_for),
        cmocka_unit_test(printable_text_is_well_formed_utf8),
        cmocka_unit_test(text_reads_as_its_writer_meant),
        cmocka_unit_test(a_number_may_have_any_quotes_and_a_comment_that_touches_it),
        cmocka_unit_test(the_longest_hint_fits_even_if_it_is_all_quotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
