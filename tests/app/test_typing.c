#include "app/screens/typing.h"
#include "workbench.h"

static char answer[TITLE_SIZE];
static int answers;

static void keep(App *app, int value, const char *text)
{
    assert_ptr_equal(app_screen(app), &TITLE_SCREEN);
    assert_int_equal(value, 7);
    text_copy(answer, sizeof answer, text);
    answers++;
}

static App *ask(const char *text, size_t capacity, bool is_selected)
{
    App *const app = open_title();
    answers = 0;
    typing_ask(app, (Question){"Title", .text = text, .capacity = capacity,
                               .is_selected = is_selected, .answer = keep, .value = 7});
    return app;
}

static void expect_answer(App *app, const char *text)
{
    assert_int_equal(answers, 1);
    assert_string_equal(answer, text);
    app_free(app);
}

static void the_caret_and_backspace_go_by_whole_characters(void **state)
{
    (void)state;
    App *const app = ask("Zoë é", TITLE_SIZE, false);
    driver_tap(app, KEY_LEFT);
    driver_tap(app, KEY_LEFT);
    driver_tap(app, KEY_BACKSPACE);
    type_text(app, "ø");
    driver_tap(app, KEY_RIGHT);
    driver_tap(app, KEY_SPACE); /* which would otherwise choose */
    type_text(app, "%s");
    driver_tap(app, KEY_ENTER);
    expect_answer(app, "Zoø %sé");
}

static void selected_text_is_kept_or_cleared_by_the_first_key(void **state)
{
    (void)state;
    static const struct {
        Key key;
        const char *answer;
    } cases[] = {{KEY_LEFT, "xOld"},
                 {KEY_HOME, "xOld"},
                 {KEY_RIGHT, "Oldx"},
                 {KEY_END, "Oldx"},
                 {KEY_BACKSPACE, "x"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        App *const app = ask("Old", TITLE_SIZE, true);
        driver_tap(app, cases[i].key);
        type_text(app, "x");
        driver_tap(app, KEY_ENTER);
        expect_answer(app, cases[i].answer);
    }
}

static void only_a_printable_line_that_fits_is_taken(void **state)
{
    (void)state;
    static const char *const typed[] = {" ", "a", "\n", "b\r", "\t", "\xc3", "熊", "bc", "é", " "};
    App *const app = ask("Old", 5, true);
    for (int i = 0; i < COUNT_OF(typed); i++) {
        type_text(app, typed[i]);
    }
    driver_tap(app, KEY_ENTER);
    expect_answer(app, "abc");
}

static void the_mouse_picks_letters_and_shift_lasts_for_one(void **state)
{
    (void)state;
    static const char *const picks[] = {"Clear",   "Shift", "A", "x",
                                        "Rub out", "Space", "b", "Done"};
    App *const app = ask("Old", TITLE_SIZE, false);
    for (int i = 0; i < COUNT_OF(picks); i++) {
        driver_choose(app, picks[i]);
    }
    expect_answer(app, "A b");
}

static void a_controller_picks_letters(void **state)
{
    (void)state;
    static const PadButton presses[] = {PAD_DOWN, PAD_A, PAD_RIGHT, PAD_A, PAD_A, PAD_X, PAD_START};
    App *const app = ask("", TITLE_SIZE, false);
    for (int i = 0; i < COUNT_OF(presses); i++) {
        pad_tap(app, presses[i]);
    }
    expect_answer(app, "Gh");
}

static void cancelling_gives_no_answer(void **state)
{
    (void)state;
    App *const app = ask("Old", TITLE_SIZE, false);
    type_text(app, "er");
    driver_tap(app, KEY_ESCAPE);
    assert_ptr_equal(app_screen(app), &TITLE_SCREEN);
    assert_int_equal(answers, 0);
    app_free(app);
}

static void a_note_goes_with_its_screen_and_trouble_stays(void **state)
{
    (void)state;
    App *const app = ask("", TITLE_SIZE, false);
    banner_note(&app->banner, "Copied", false);
    assert_true(driver_sees(app, "Copied"));
    driver_tap(app, KEY_ESCAPE);
    assert_false(driver_sees(app, "Copied"));
    banner_show(&app->banner, "Could not save", true);
    app_go_to_title(app);
    assert_true(driver_sees(app, "Could not save"));
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caret_and_backspace_go_by_whole_characters),
        cmocka_unit_test(selected_text_is_kept_or_cleared_by_the_first_key),
        cmocka_unit_test(only_a_printable_line_that_fits_is_taken),
        cmocka_unit_test(the_mouse_picks_letters_and_shift_lasts_for_one),
        cmocka_unit_test(a_controller_picks_letters),
        cmocka_unit_test(a_note_goes_with_its_screen_and_trouble_stays),
        cmocka_unit_test(cancelling_gives_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
