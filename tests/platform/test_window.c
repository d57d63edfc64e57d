/* What the window asks of the desktop, on SDL's driver that shows nothing. */
#include "platform/window.h"

#include <SDL.h>

#include "support/check.h"

static void the_screen_may_blank_unless_someone_is_playing(void **state)
{
    (void)state;
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    Problem problem;
    Window *const window = window_open((Placement){0}, false, &problem);
    assert_non_null(window);
    assert_true(SDL_IsScreenSaverEnabled());
    Output output = {.is_playing = true};
    assert_true(window_show(window, &output, &problem));
    assert_false(SDL_IsScreenSaverEnabled());
    output.is_playing = false;
    assert_true(window_show(window, &output, &problem));
    assert_true(SDL_IsScreenSaverEnabled());
    window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_may_blank_unless_someone_is_playing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
