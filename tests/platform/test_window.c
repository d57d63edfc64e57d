/* What the window asks of the desktop, on SDL's driver that shows nothing. */
#include "platform/window.h"

#include <SDL.h>

#include "platform/pixels.h"
#include "support/check.h"

static Window *open_window(void)
{
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    Problem problem;
    Window *const window = window_open((Placement){0}, false, &problem);
    assert_non_null(window);
    return window;
}

static void the_screen_may_blank_unless_someone_is_playing(void **state)
{
    (void)state;
    Problem problem;
    Window *const window = open_window();
    assert_true(SDL_IsScreenSaverEnabled());
    Output output = {.is_playing = true};
    assert_true(window_show(window, &output, &problem));
    assert_false(SDL_IsScreenSaverEnabled());
    output.is_playing = false;
    assert_true(window_show(window, &output, &problem));
    assert_true(SDL_IsScreenSaverEnabled());
    window_close(window);
}

static Uint32 middle_pixel(void)
{
    SDL_Window *shown = NULL;
    for (Uint32 id = 1; shown == NULL; id++) {
        shown = SDL_GetWindowFromID(id);
    }
    const SDL_Surface *const pixels = SDL_GetWindowSurface(shown);
    return row_of(pixels, pixels->h / 2)[pixels->w / 2];
}

/* No frame is begun, so the time for loading ran out during the first. */
static void a_sprite_that_changes_its_picture_in_mid_play_does_not_blink(void **state)
{
    (void)state;
    static const Picture room = {"rooms/attic", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};
    static const Picture bears[] = {{"bears/big", 1, 1, 300, 300}, {"bears/shy", 1, 1, 300, 300}};
    Problem problem;
    Window *const window = open_window();
    Output output = {.is_playing = true};
    draw_list_clear(&output.frame);
    draw_backdrop(&output.frame, &room);
    assert_true(window_show(window, &output, &problem));
    const Uint32 bare = middle_pixel();
    for (int i = 0; i < COUNT_OF(bears); i++) {
        draw_list_clear(&output.frame);
        draw_backdrop(&output.frame, &room);
        draw_image(&output.frame, (Image){&bears[i], .center = {640.0f, 360.0f}});
        assert_true(window_show(window, &output, &problem));
        assert_int_not_equal(middle_pixel(), bare);
    }
    draw_list_free(&output.frame);
    window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_may_blank_unless_someone_is_playing),
        cmocka_unit_test(a_sprite_that_changes_its_picture_in_mid_play_does_not_blink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
