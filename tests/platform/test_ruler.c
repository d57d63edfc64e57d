/* The real fonts. Each character of the mono one is 0.602 of its size wide, and 1.164 tall. */
#include "platform/ruler.h"

#include <SDL_ttf.h>
#include <stdio.h>

#include "platform/host.h"
#include "support/check.h"

static const TextStyle MONO = {.size = 20, .font = FONT_MONO};
static Ruler ruler;

static int set_up(void **state)
{
    (void)state;
    ruler = ruler_create();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    ruler_free(ruler);
    return 0;
}

static Vec2 size_of(TextStyle style, const char *text)
{
    return point_to_vec2(draw_measure_text(&(DrawList){.ruler = ruler}, style, text));
}

static void no_font_is_loaded_until_there_is_text(void **state)
{
    (void)state;
    check_vec2_near("nothing", size_of(MONO, ""), (Vec2){0, 0}, 0);
    assert_false(TTF_WasInit());
    size_of(MONO, "a");
    assert_true(TTF_WasInit());
}

static void width_goes_by_letters_and_not_by_bytes(void **state)
{
    (void)state;
    const TextStyle round = {.size = 20};
    check_vec2_near("ASCII", size_of(MONO, "WWWWWiiiii"), (Vec2){120.4f, 23.3f}, 1.5f);
    check_vec2_near("others", size_of(MONO, "éñßøжλ€→“”"), (Vec2){120.4f, 23.3f}, 1.5f);
    assert_true(size_of(round, "WWWWW").x > 2 * size_of(round, "iiiii").x);
}

static void a_width_shrinks_or_wraps_the_text(void **state)
{
    (void)state;
    const char *const text = "aaaa bbbb cccc"; /* 169 wide */
    TextStyle style = {.size = 20, .font = FONT_MONO, .align = ALIGN_CENTER, .width = 84};
    check_vec2_near("shrunk by half", size_of(style, text), (Vec2){84, 11.6f}, 2);
    style.wraps = true;
    check_vec2_near("a word a line", size_of(style, text), (Vec2){84, 70}, 3);
    style.width = 500;
    check_vec2_near("room to spare", size_of(style, text), (Vec2){168.6f, 23.3f}, 1.5f);
    style.width = 0;
    check_vec2_near("broken by hand", size_of(style, "aa\nbbbbb"), (Vec2){60.2f, 46.6f}, 2);
}

static void answers_stay_right_when_there_are_too_many_to_keep(void **state)
{
    (void)state;
    for (int i = 0; i < 400; i++) {
        char text[16];
        const int letters = snprintf(text, sizeof text, "%d", i % 200);
        check_near(text, size_of(MONO, text).x, 12.04f * (float)letters, 1.5f);
    }
}

/* DejaVu Sans Bold's five letters are 0.817, 0.701, 1.062, 0.679 and 0.675 of its size wide. */
static void letters_that_a_font_lacks_are_measured_in_one_that_has_them(void **state)
{
    (void)state;
    check_near("мишка", size_of((TextStyle){.size = 100}, "мишка").x, 393.4f, 4);
}

static void the_host_knows_which_letters_no_font_has(void **state)
{
    (void)state;
    const Host host = host_make();
    assert_true(host.can_draw(host.context, "Zoë мишка"));
    assert_true(host.can_draw(host.context, "αρκούδα"));
    assert_false(host.can_draw(host.context, "Ted熊"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(letters_that_a_font_lacks_are_measured_in_one_that_has_them,
                                        set_up, tear_down),
        cmocka_unit_test(the_host_knows_which_letters_no_font_has),
        cmocka_unit_test_setup_teardown(no_font_is_loaded_until_there_is_text, set_up, tear_down),
        cmocka_unit_test_setup_teardown(width_goes_by_letters_and_not_by_bytes, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_width_shrinks_or_wraps_the_text, set_up, tear_down),
        cmocka_unit_test_setup_teardown(answers_stay_right_when_there_are_too_many_to_keep, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
