#include <string.h>

#include "save/settings.h"
#include "support/check.h"
#include "support/position_names.h"

static void names_stay_text(void **state)
{
    (void)state;
    static const char *const names[] = {"Zoë Ñ", "%s%n",   "a ; b", "a = b", "[x]",
                                        "../up", "\"hi\"", " # ",   ""};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Settings written = settings_default();
        Settings read = settings_default();
        text_copy(written.name, NAME_SIZE, names[i]);
        TextBuffer file = {0};
        Problem problem;
        settings_write(&written, NULL, pretend_position_name, &file);
        assert_true(settings_read(text_in(&file), pretend_position_name, &read, &problem));
        assert_string_equal(read.name, names[i]);
        text_free(&file);
    }
}

static void a_bad_line_is_refused_with_its_number_and_changes_nothing(void **state)
{
    (void)state;
    static const struct {
        const char *file, *cause;
    } cases[] = {
        {"[keys 1]\nup = W\ndown = Escape", "keeps the key Escape"},
        {"[keys 1]\nup = W\ndown = w", "already used on line 2"},
        {"[keys 1]\nup = W\nup = Q", "already set on line 2"},
        {"[keys 1]\nup = W\ndown = Banana", "not the name of a key"},
        {"[settings]\n\ngame speed = 49", "from 50 to 100"},
        {"[settings]\ngame speed = 100\ngame speed = 60", "already set on line 2"},
    };
    const Bindings defaults = bindings_default();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = settings_default();
        Problem problem;
        assert_false(
            settings_read(text_of(cases[i].file), pretend_position_name, &settings, &problem));
        assert_int_equal(problem.line, 3);
        assert_non_null(strstr(problem.cause, cases[i].cause));
        assert_memory_equal(&settings.bindings, &defaults, sizeof defaults);
        assert_int_equal(settings.game_speed, 100);
    }
}

static void a_key_taken_from_an_unmentioned_job_is_swapped(void **state)
{
    (void)state;
    Settings settings = settings_default();
    Problem problem;
    assert_true(settings_read(text_of("[keys 1]\naction = Enter"), pretend_position_name, &settings,
                              &problem));
    assert_int_equal(settings.bindings.keys[0][BIND_ACTION], KEY_ENTER);
    assert_int_equal(settings.bindings.keys[1][BIND_ACTION], KEY_SPACE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(a_bad_line_is_refused_with_its_number_and_changes_nothing),
        cmocka_unit_test(a_key_taken_from_an_unmentioned_job_is_swapped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
