#include "draw/draw_list.h"

#include "support/check.h"

static void a_view_moves_scales_and_clips(void **state)
{
    (void)state;
    DrawList list = {0};
    draw_list_clear(&list);
    list.view = (View){.offset = {100, 50}, .scale = 2, .clip = {0, 0, 400, 300}};
    draw_disc(&list, (Vec2){10, 20}, 5, COLOR_HONEY);
    draw_disc(&list, (Vec2){300, 20}, 5, COLOR_HONEY);
    assert_int_equal(list.count, 1);
    check_vec2_near("centre", list.items[0].shape.center, (Vec2){120, 90}, 0);
    check_near("radius", list.items[0].shape.radius, 10, 0);
    assert_int_equal(list.items[0].clip.w, 400);
    check_vec2_near("back", view_from_canvas(list.view, (Vec2){120, 90}), (Vec2){10, 20}, 0);
    draw_list_free(&list);
}

static void text_survives_the_list_growing(void **state)
{
    (void)state;
    DrawList list = {0};
    draw_list_clear(&list);
    for (int i = 0; i < 500; i++) {
        draw_textf(&list, (Vec2){50, 50}, (TextStyle){.size = 20, .color = COLOR_INK}, "bear %d",
                   i);
    }
    assert_string_equal(draw_list_text(&list, &list.items[0]), "bear 0");
    assert_string_equal(draw_list_text(&list, &list.items[499]), "bear 499");
    draw_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_moves_scales_and_clips),
        cmocka_unit_test(text_survives_the_list_growing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
