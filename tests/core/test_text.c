#include "core/text.h"

#include "support/check.h"

static void a_buffer_grows_and_ends_in_a_zero(void **state)
{
    (void)state;
    TextBuffer buffer = {0};
    text_printf(&buffer, "%5000d", 7);
    text_append(&buffer, text_of("%s"));
    assert_int_equal(buffer.size, 5002);
    assert_string_equal(buffer.bytes + 4999, "7%s");
    text_free(&buffer);
}

static void a_copy_never_splits_a_character(void **state)
{
    (void)state;
    char copy[5];
    text_copy(copy, sizeof copy, "café");
    assert_string_equal(copy, "caf");
}

static void matching_ignores_only_case(void **state)
{
    (void)state;
    assert_true(text_matches("Bear", "bEAR"));
    assert_false(text_matches("bear", "bears"));
}

static void an_integer_is_the_whole_text_and_in_range(void **state)
{
    (void)state;
    static const char *const refused[] = {
        "", "x", "1x", "1.5", "10", "-10", "99999999999999999999"};
    int64_t number = 0;
    assert_true(text_to_integer("-9", -9, 9, &number));
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(text_to_integer(refused[i], -9, 9, &number));
    }
    assert_true(number == -9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_grows_and_ends_in_a_zero),
        cmocka_unit_test(a_copy_never_splits_a_character),
        cmocka_unit_test(matching_ignores_only_case),
        cmocka_unit_test(an_integer_is_the_whole_text_and_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
