#include "core/date.h"

#include "support/check.h"

static void days_that_do_not_exist_are_refused(void **state)
{
    (void)state;
    static const char *const refused[] = {"",           "2031-4-09",  "2031-04-31", "2100-02-29",
                                          "2031-13-01", "2031-00-01", "2031-04-091"};
    Date date = {0};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(date_from_text(refused[i], &date));
    }
}

static void four_centuries_are_146097_days_that_all_read_back(void **state)
{
    (void)state;
    Date date = {2000, 1, 1};
    for (int day = 0; day < 146097; day++) {
        char text[DATE_TEXT_SIZE];
        date_to_text(date, text);
        Date read = {0};
        assert_true(date_from_text(text, &read));
        assert_memory_equal(&read, &date, sizeof date);
        date = date_after(date);
    }
    assert_int_equal(date_number(date), 24000101);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(days_that_do_not_exist_are_refused),
        cmocka_unit_test(four_centuries_are_146097_days_that_all_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
