/* Where the window opens, and how settings.ini remembers it. */
#include "save/settings.h"

#include "core/array.h"
#include "support/check.h"

static const struct {
    const char *name;
    Box left;
    Box screens[2];
    Box expected;
} CASES[] = {
    {"first, at 1080p", {0}, {{0, 0, 1920, 1080}}, {320, 180, 1280, 720}},
    {"first, at 200%", {0}, {{0, 0, 3840, 2160}}, {640, 360, 2560, 1440}},
    {"first, on a very wide screen", {0}, {{0, 0, 5120, 1440}}, {1707, 240, 1706, 959}},
    {"first, where it just fits", {0}, {{0, 0, 1280, 720}}, {0, 0, 1280, 720}},
    {"first, on a taller screen", {0}, {{0, 0, 1280, 900}}, {0, 90, 1280, 720}},
    {"first, on a small screen", {0}, {{0, 0, 1024, 768}}, {0, 96, 1024, 576}},
    {"as it was left", {50, 60, 800, 700}, {{0, 0, 1920, 1080}}, {50, 60, 800, 700}},
    {"on a screen to the left",
     {-900, 60, 800, 450},
     {{0, 0, 1920, 1080}, {-1024, 0, 1024, 768}},
     {-900, 60, 800, 450}},
    {"that screen has gone", {-900, 60, 800, 450}, {{0, 0, 1920, 1080}}, {560, 315, 800, 450}},
    {"a bigger screen has gone",
     {2000, 0, 2560, 1440},
     {{0, 0, 1920, 1080}},
     {320, 180, 1280, 720}},
    {"hanging off a corner", {1900, 1000, 800, 450}, {{0, 0, 1920, 1080}}, {1120, 630, 800, 450}},
    {"the screen has shrunk", {10, 10, 2560, 1440}, {{0, 30, 1920, 1050}}, {0, 30, 1920, 1050}},
    {"too small to use", {10, 10, 1, 1}, {{0, 0, 1920, 1080}}, {10, 10, 320, 180}},
};

static void the_window_opens_on_a_screen(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const int count = box_is_empty(CASES[i].screens[1]) ? 1 : 2;
        const Box box = placement_on_screens(CASES[i].left, CASES[i].screens, count);
        if (!placements_equal((Placement){.box = box}, (Placement){.box = CASES[i].expected})) {
            fail_msg("%s: %dx%d at %d, %d", CASES[i].name, box.w, box.h, box.x, box.y);
        }
    }
}

static void two_copies_of_the_game_do_not_mix_their_windows(void **state)
{
    (void)state;
    Settings before = settings_default();
    before.window = (Placement){{-10, 20, 800, 450}, false};
    Settings saved = before;
    saved.window = (Placement){{5, 5, 640, 360}, true};
    Settings after = before;
    after.window.box.y = 300;
    settings_apply_changes(&saved, &before, &after);
    assert_true(placements_equal(saved.window, (Placement){{-10, 300, 800, 450}, false}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_opens_on_a_screen),
        cmocka_unit_test(two_copies_of_the_game_do_not_mix_their_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
