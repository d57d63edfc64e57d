#include "app/effects.h"

#include "support/check.h"

static const EventKind REFUSED = {.name = "refused", .caption = "No!"};
static const EventKind CHEERED = {.name = "cheered", .caption = "Yes!"};

static void a_caption_that_comes_again_shows_once_where_it_came_last(void **state)
{
    (void)state;
    Event items[] = {{.kind = &REFUSED, .position = {100, 300}},
                     {.kind = &CHEERED, .position = {600, 300}},
                     {.kind = &REFUSED, .position = {1100, 300}}};
    const Events events = {items, COUNT_OF(items), COUNT_OF(items)};
    Effects effects = {0};
    effects_start(&effects, &events, view_whole_canvas(), &(Sounds){0});
    int showing = 0;
    for (int i = 0; i < MAX_FLOATERS; i++) {
        if (effects.floaters[i].ticks_left > 0) {
            assert_true(effects.floaters[i].position.x >= 600.0f);
            showing++;
        }
    }
    assert_int_equal(showing, 2);
}

static void points_scored_at_the_top_stay_below_the_panel(void **state)
{
    (void)state;
    static const EventKind scored = {.name = "scored"};
    Event item = {.kind = &scored, .position = {640, 60}, .points = 50};
    Effects effects = {0};
    effects_start(&effects, &(Events){&item, 1, 1}, view_whole_canvas(), &(Sounds){0});
    DrawList list = {0};
    draw_list_clear(&list);
    effects_draw(&effects, &(Look){0}, &list);
    assert_int_equal(list.count, 1);
    assert_true(list.items[0].label.position.y >= 68.0f + 12.0f); /* the panel, and half the text */
    draw_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_caption_that_comes_again_shows_once_where_it_came_last),
        cmocka_unit_test(points_scored_at_the_top_stay_below_the_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
