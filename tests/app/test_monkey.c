/* Random events through every screen. BUMPER_MONKEY_EVENTS sets how many. */
#include <stdlib.h>

#include "arcade.h"

enum {
    USUAL_EVENTS = 6000,
    EVENTS_PER_VISIT = 300,
};

static DeviceEvent random_event(const App *app, Rng *rng)
{
    static const DeviceEventKind kinds[] = {
        DEVICE_KEY,          DEVICE_KEY,         DEVICE_KEY,          DEVICE_KEY,
        DEVICE_TEXT,         DEVICE_MOUSE_MOVE,  DEVICE_MOUSE_BUTTON, DEVICE_MOUSE_BUTTON,
        DEVICE_MOUSE_BUTTON, DEVICE_MOUSE_WHEEL, DEVICE_PAD_BUTTON,   DEVICE_PAD_BUTTON,
        DEVICE_PAD_STICK,    DEVICE_PAD_ADDED,   DEVICE_PAD_REMOVED,  DEVICE_FOCUS_LOST,
    };
    static const Key keys[] = {
        KEY_ENTER,     KEY_ENTER,     KEY_SPACE, KEY_ESCAPE,   KEY_UP,  KEY_DOWN,
        KEY_LEFT,      KEY_RIGHT,     KEY_P,     KEY_R,        KEY_X,   KEY_COMMA,
        KEY_PERIOD,    KEY_H,         KEY_N,     KEY_M,        KEY_TAB, KEY_PAGE_UP,
        KEY_PAGE_DOWN, KEY_BACKSPACE, KEY_F11,   KEY_LEFT_ALT, KEY_F3,
    };
    static const char *const texts[] = {"a", " ", "é", "%s", "🐻🐻🐻", "\n", "", "\xff"};
    DeviceEvent event = {.kind = kinds[rng_int(rng, 0, COUNT_OF(kinds) - 1)]};
    const bool is_press = rng_int(rng, 0, 2) > 0;
    event.pad = rng_int(rng, 0, MAX_PADS - 1);
    event.position.x = rng_int(rng, -50, CANVAS_WIDTH + 50);
    event.position.y = rng_int(rng, -50, CANVAS_HEIGHT + 50);
    if (event.kind == DEVICE_KEY) {
        const bool is_any = rng_int(rng, 0, 7) == 0;
        event.code = is_any ? rng_int(rng, 0, KEY_COUNT - 1)
                            : (int)keys[rng_int(rng, 0, COUNT_OF(keys) - 1)];
        event.down = is_press;
        event.repeat = is_press && rng_int(rng, 0, 9) == 0;
    } else if (event.kind == DEVICE_TEXT) {
        text_copy(event.text, sizeof event.text, texts[rng_int(rng, 0, COUNT_OF(texts) - 1)]);
    } else if (event.kind == DEVICE_MOUSE_BUTTON) {
        event.code = rng_int(rng, 0, 7) == 0 ? MOUSE_RIGHT : MOUSE_LEFT;
        event.down = is_press;
        if (app->menu.count > 0 && rng_int(rng, 0, 3) > 0) {
            const int item = rng_int(rng, 0, app->menu.count - 1);
            event.position = point_nearest(box_center(app->menu.items[item].box));
        }
    } else if (event.kind == DEVICE_MOUSE_WHEEL) {
        event.code = is_press ? 1 : -1;
    } else if (event.kind == DEVICE_PAD_BUTTON) {
        event.code = rng_int(rng, 0, PAD_BUTTON_COUNT - 1);
        event.down = is_press;
    } else if (event.kind == DEVICE_PAD_STICK) {
        event.position.x = rng_int(rng, -MOVE_FULL, MOVE_FULL);
        event.position.y = rng_int(rng, -MOVE_FULL, MOVE_FULL);
    }
    return event;
}

static void check_way_out(App *app)
{
    for (int steps = 0; app->screen != &TITLE_SCREEN; steps++) {
        assert_true(steps < MAX_TRAIL + 3);
        if (app->screen == &PAUSE_SCREEN) {
            driver_choose(app, "Leave");
        } else {
            driver_tap(app, KEY_ESCAPE);
        }
    }
    assert_int_equal(app->trail_length, 0);
}

/* Chance seldom finishes a game, so some visits begin at the end of one. */
static void begin_visit(App *app, int visit)
{
    if (visit % 4 == 1) {
        play_toy(app);
        driver_wait(app, UNTIL_RESULTS_TICKS);
    } else if (visit % 4 >= 2) {
        driver_choose(app, GAMES[visit / 4 % GAME_COUNT]->title);
    }
}

static void random_events_break_nothing_and_leave_a_way_out(void **state)
{
    (void)state;
    const char *const asked = getenv("BUMPER_MONKEY_EVENTS");
    const long events = asked != NULL ? strtol(asked, NULL, 10) : USUAL_EVENTS;
    for (int visit = 0; (long)visit * EVENTS_PER_VISIT < events; visit++) {
        Rng rng = rng_from_seed((uint32_t)visit);
        App *const app = open_title();
        begin_visit(app, visit);
        for (int i = 0; i < EVENTS_PER_VISIT; i++) {
            app_handle(app, random_event(app, &rng));
            driver_wait(app, rng_int(&rng, 0, 1));
            if (rng_int(&rng, 0, 2) == 0) {
                app_draw(app, 0.5f);
                assert_true(app->output.frame.count > 0);
            }
            assert_in_range(app->trail_length, 0, MAX_TRAIL - 1);
            assert_in_range(app->menu.focus, 0, max_int(app->menu.count - 1, 0));
        }
        check_way_out(app);
        app_free(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_events_break_nothing_and_leave_a_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
