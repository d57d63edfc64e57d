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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_caption_that_comes_again_shows_once_where_it_came_last)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
