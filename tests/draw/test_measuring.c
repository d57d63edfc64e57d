/* What is drawn behind text takes its size from the ruler. The sums use PRETEND_RULER's widths. */
#include "app/banner.h"
#include "core/array.h"
#include "draw/panel.h"
#include "support/check.h"
#include "support/pretend_ruler.h"

static DrawList empty_list(void)
{
    DrawList list = {.ruler = PRETEND_RULER};
    draw_list_clear(&list);
    return list;
}

/* Of the box just behind the text that was drawn last. Frees the list. */
static Vec2 backing_size(DrawList *list)
{
    assert_int_equal(list->items[list->count - 1].kind, DRAW_TEXT);
    const Vec2 size = vec2_scale(list->items[list->count - 2].shape.reach, 2);
    draw_list_free(list);
    return size;
}

static void advice_has_a_band_as_wide_as_its_letters(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        float width;
    } cases[] = {
        {"oooo", 48 + 48},
        {"öőóø", 48 + 48},
        {"WWWW", 96 + 48},
        {"iiii", 24 + 48},
        {"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", CANVAS_WIDTH - 40},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        DrawList list = empty_list();
        panel_advice(&list, 100, cases[i].text);
        check_near(cases[i].text, backing_size(&list).x, cases[i].width, 0);
    }
}

static void a_banner_is_as_tall_as_its_lines(void **state)
{
    (void)state;
    static const struct {
        const char *letter;
        int count;
        Vec2 size;
    } cases[] = {
        {"W", 48, {1056 + 64, 22 + 24}}, {"W", 49, {1056 + 64, 44 + 24}},
        {"W", 97, {1056 + 64, 66 + 24}}, {"i", 100, {550 + 64, 22 + 24}},
        {"é", 60, {660 + 64, 22 + 24}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        TextBuffer text = {0};
        for (int letter = 0; letter < cases[i].count; letter++) {
            text_printf(&text, "%s", cases[i].letter);
        }
        Banner banner = {0};
        banner_show(&banner, text.bytes, false);
        for (int tick = 0; tick < 20; tick++) {
            banner_tick(&banner);
        }
        DrawList list = empty_list();
        banner_draw(&banner, &list);
        check_vec2_near(text.bytes, backing_size(&list), cases[i].size, 0);
        text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advice_has_a_band_as_wide_as_its_letters),
        cmocka_unit_test(a_banner_is_as_tall_as_its_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
