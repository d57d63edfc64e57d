#include "app/menu_input.h"

#include <stdlib.h>

enum {
    STICK_PUSHED = 55,
    REPEAT_AFTER_TICKS = 22,
    REPEAT_EVERY_TICKS = 7,
};

static void focus_on(App *app, int item)
{
    if (item != NO_ITEM && item != app->menu.focus) {
        app->menu.focus = item;
        app_sound(app, "ui_move");
    }
}

/* For a setting, `direction` is -1 to lower it, 1 to raise it, or 0 to go round its states. */
static void choose(App *app, int index, int direction)
{
    if (index == NO_ITEM || index >= app->menu.count) {
        return;
    }
    const MenuItem *const item = &app->menu.items[index];
    app->menu.focus = index;
    if (item->adjust != NULL) {
        app_sound(app, "ui_select");
        item->adjust(app, item->value, direction);
    } else if (item->choose != NULL) {
        app_sound(app, "ui_select");
        item->choose(app, item->value);
    } else {
        app_sound(app, "ui_deny");
    }
}

static void move(App *app, Point direction)
{
    if (app->menu.count == 0 || (direction.x == 0 && direction.y == 0)) {
        return;
    }
    const MenuItem *const item = &app->menu.items[app->menu.focus];
    if (item->steer != NULL && item->steer(app, direction)) {
        return;
    }
    if (direction.x != 0 && item->adjust != NULL) {
        choose(app, app->menu.focus, direction.x);
    } else if (app_screen(app)->steer == NULL || !app_screen(app)->steer(app, direction)) {
        focus_on(app, menu_item_towards(&app->menu, direction));
    }
}

static void go_back(App *app)
{
    if (app_screen(app)->back != NULL) {
        app_sound(app, "ui_back");
        app_screen(app)->back(app, 0);
    }
}

static void click(App *app, Point position)
{
    const int index = menu_item_at(&app->menu, position);
    if (index != NO_ITEM) {
        const Box state = menu_state_box(&app->menu.items[index]);
        const int side = (float)position.x < box_center(state).x ? -1 : 1;
        choose(app, index, position.x >= state.x ? side : 0);
    }
}

static void press_key(App *app, Key key, bool repeat)
{
    move(app, (Point){(key == KEY_RIGHT || key == KEY_D) - (key == KEY_LEFT || key == KEY_A),
                      (key == KEY_DOWN || key == KEY_S) - (key == KEY_UP || key == KEY_W)});
    if (!repeat && key_chooses(key)) {
        choose(app, app->menu.focus, 0);
    } else if (!repeat && key == KEY_ESCAPE) {
        go_back(app);
    }
}

static void hold_direction(App *app, Point direction)
{
    Menu *const menu = &app->menu;
    if (direction.x != menu->held_direction.x || direction.y != menu->held_direction.y) {
        menu->held_direction = direction;
        menu->held_ticks = 0;
        move(app, direction);
    }
}

static Point stick_direction(Point stick)
{
    if (abs(stick.x) > abs(stick.y)) {
        return (Point){(stick.x > STICK_PUSHED) - (stick.x < -STICK_PUSHED), 0};
    }
    return (Point){0, (stick.y > STICK_PUSHED) - (stick.y < -STICK_PUSHED)};
}

/* Sticks tremble. Only a new direction counts, so one still pushed from the game moves nothing,
 * and one at rest does not interrupt the D-pad. */
static void tilt_stick(App *app, int pad, Point stick)
{
    const Point before = stick_direction(app->menu.sticks[pad]);
    const Point now = stick_direction(stick);
    app->menu.sticks[pad] = stick;
    if (now.x != before.x || now.y != before.y) {
        hold_direction(app, now);
    }
}

static void press_pad_button(App *app, PadButton button, bool down)
{
    if (button >= PAD_UP) {
        const Point direction = {(button == PAD_RIGHT) - (button == PAD_LEFT),
                                 (button == PAD_DOWN) - (button == PAD_UP)};
        hold_direction(app, down ? direction : (Point){0});
    } else if (down && (button == PAD_A || button == PAD_START)) {
        choose(app, app->menu.focus, 0);
    } else if (down && button == PAD_B) {
        go_back(app);
    }
}

void menu_handle(App *app, DeviceEvent event)
{
    if (event.kind == DEVICE_MOUSE_MOVE) {
        focus_on(app, menu_item_at(&app->menu, event.position));
    } else if (event.kind == DEVICE_MOUSE_BUTTON && event.down && event.code == MOUSE_LEFT) {
        click(app, event.position);
    } else if (event.kind == DEVICE_MOUSE_BUTTON && event.down) {
        go_back(app);
    } else if (event.kind == DEVICE_KEY && event.down) {
        press_key(app, (Key)event.code, event.repeat);
    } else if (event.kind == DEVICE_PAD_BUTTON) {
        press_pad_button(app, (PadButton)event.code, event.down);
    } else if (event.kind == DEVICE_PAD_STICK) {
        tilt_stick(app, event.pad, event.position);
    } else if (event.kind == DEVICE_PAD_REMOVED) {
        app->menu.sticks[event.pad] = (Point){0};
        hold_direction(app, (Point){0});
    }
}

void menu_overlook(App *app, DeviceEvent event)
{
    if (event.kind == DEVICE_PAD_STICK) {
        app->menu.sticks[event.pad] = event.position;
    }
}

void menu_tick(App *app)
{
    Menu *const menu = &app->menu;
    menu->held_ticks = min_int(menu->held_ticks + 1, REPEAT_AFTER_TICKS);
    if (menu->held_ticks == REPEAT_AFTER_TICKS) {
        menu->held_ticks -= REPEAT_EVERY_TICKS;
        move(app, menu->held_direction);
    }
}
