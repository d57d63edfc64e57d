#include "support/driver.h"
#include "games/bears/level.h"
#include "support/position_names.h"

#include <stdio.h>
#include <string.h>

#include "support/pretend_ruler.h"

static void name_key(void *context, Key key, char *name, size_t capacity)
{
    (void)context;
    snprintf(name, capacity, "Key %d", (int)key);
}

static const char *name_pad_button(void *context, int pad, PadButton button)
{
    (void)context;
    (void)pad;
    return button == PAD_A ? "Pad A" : "Pad button";
}

static Date today(void *context)
{
    (void)context;
    return (Date){2030, 6, 15};
}

static uint32_t fresh_seed(void *context)
{
    (void)context;
    return 42;
}

static Key as_on_a_us_keyboard(void *context, Key position)
{
    (void)context;
    return position;
}

static bool can_draw(void *context, const char *text)
{
    (void)context;
    return strstr(text, "熊") == NULL;
}

static Joystick no_joystick(void *context, int joystick)
{
    (void)context;
    (void)joystick;
    return (Joystick){0};
}

static char clipboard[256];

const char *driver_clipboard(void)
{
    return clipboard;
}

static void get_clipboard(void *context, TextBuffer *text)
{
    (void)context;
    text_append(text, text_of(clipboard));
}

static bool set_clipboard(void *context, const char *text)
{
    (void)context;
    text_copy(clipboard, sizeof clipboard, text);
    return strlen(text) < sizeof clipboard;
}

Host driver_host(void)
{
    return (Host){.key_name = name_key,
                  .key_meaning = as_on_a_us_keyboard,
                  .can_draw = can_draw,
                  .position_name = pretend_position_name,
                  .pad_button_name = name_pad_button,
                  .joystick = no_joystick,
                  .today = today,
                  .fresh_seed = fresh_seed,
                  .get_clipboard = get_clipboard,
                  .set_clipboard = set_clipboard};
}

Setup driver_small_setup(const Mode *mode)
{
    return (Setup){.mode = mode, .level = 1, .dial = mode->dial != NULL ? 3 * MIN_CROWD : 0};
}

App *driver_play(PlayOrder order)
{
    App *const app = app_create(driver_host());
    app->output.frame.ruler = PRETEND_RULER;
    Problem problem = {0};
    if (!app_play(app, order, &problem)) {
        fail_msg("line %d: %s", problem.line, problem.cause);
    }
    return app;
}

void driver_settle(App *app)
{
    while (app_work(app)) {
    }
}

void driver_key(App *app, Key key, bool down)
{
    app_handle(app, (DeviceEvent){.kind = DEVICE_KEY, .code = (int)key, .down = down});
    driver_settle(app);
}

void driver_tap(App *app, Key key)
{
    driver_key(app, key, true);
    driver_key(app, key, false);
}

void driver_hold(App *app, Key key)
{
    driver_key(app, key, true);
    driver_wait(app, LONG_PRESS_TICKS);
    driver_key(app, key, false);
}

void driver_click(App *app, Point position)
{
    app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .position = position});
    DeviceEvent button = {
        .kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true, .position = position};
    app_handle(app, button);
    button.down = false;
    app_handle(app, button);
    driver_settle(app);
}

void driver_finger(App *app, DeviceEventKind kind, int finger, Point position)
{
    app_handle(app, (DeviceEvent){.kind = kind, .code = finger, .position = position});
    driver_settle(app);
}

void driver_touch(App *app, Point position)
{
    driver_finger(app, DEVICE_FINGER_DOWN, MAX_FINGERS - 1, position);
    driver_finger(app, DEVICE_FINGER_UP, MAX_FINGERS - 1, position);
}

void driver_choose(App *app, const char *label)
{
    for (int i = 0; i < app->menu.count; i++) {
        if (strcmp(app->menu.items[i].label, label) == 0) {
            driver_click(app, point_nearest(box_center(app->menu.items[i].box)));
            return;
        }
    }
    fail_msg("the %s screen has no '%s'", app_screen(app)->name, label);
}

void driver_wait(App *app, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        app->output.sounds.count = 0;
        driver_settle(app);
        app_tick(app);
    }
}

bool driver_sees(App *app, const char *words)
{
    app_draw(app, 1.0f);
    const DrawList *const frame = &app->output.frame;
    for (size_t i = 0; i < frame->count; i++) {
        const DrawItem *const item = &frame->items[i];
        if (item->kind == DRAW_TEXT && strstr(draw_list_text(frame, item), words) != NULL) {
            return true;
        }
    }
    return false;
}

bool driver_hears(const App *app, const char *sound)
{
    for (int i = 0; i < app->output.sounds.count; i++) {
        if (strcmp(app->output.sounds.items[i].name, sound) == 0) {
            return true;
        }
    }
    return false;
}
