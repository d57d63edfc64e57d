#include "app/app.h"

#include <stdlib.h>

#include "app/screens/screens.h"
#include "core/memory.h"

static const int SLOW_MOMENT_SPEED = 30;

App *app_create(Host host)
{
    App *const app = memory_new(1, sizeof *app);
    app->host = host;
    app->bindings = bindings_default();
    return app;
}

void app_free(App *app)
{
    play_close(&app->play);
    draw_list_free(&app->output.frame);
    free(app);
}

static void list_items(App *app)
{
    app->menu.count = 0;
    if (app->screen->list_items != NULL) {
        app->screen->list_items(app, &app->menu);
    }
}

void app_show(App *app, const Screen *screen)
{
    app->screen = screen;
    app->screen_ticks = 0;
    app->menu.focus = 0;
    devices_release_all(&app->devices);
    list_items(app);
}

void app_sound(App *app, const char *name)
{
    sounds_add(&app->output.sounds, (Sound){.name = name});
}

bool app_play(App *app, PlayOrder order, Problem *problem)
{
    if (!play_open(&app->play, order, problem)) {
        return false;
    }
    app_show(app, &PLAY_SCREEN);
    return true;
}

static void focus_on(App *app, int item)
{
    if (item != NO_ITEM && item != app->menu.focus) {
        app->menu.focus = item;
        app_sound(app, "ui_move");
    }
}

static void choose(App *app, int item)
{
    if (item != NO_ITEM && item < app->menu.count) {
        app_sound(app, "ui_select");
        app->menu.items[item].choose(app, app->menu.items[item].value);
    }
}

static void go_back(App *app)
{
    if (app->screen->back != NULL) {
        app_sound(app, "ui_back");
        app->screen->back(app);
    }
}

static void press_menu_key(App *app, DeviceEvent event)
{
    const Key key = (Key)event.code;
    const Point direction = {(key == KEY_RIGHT || key == KEY_D) - (key == KEY_LEFT || key == KEY_A),
                             (key == KEY_DOWN || key == KEY_S) - (key == KEY_UP || key == KEY_W)};
    focus_on(app, menu_item_towards(&app->menu, direction));
    if (event.repeat) {
        return;
    }
    if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER || key == KEY_SPACE) {
        choose(app, app->menu.focus);
    } else if (key == KEY_ESCAPE) {
        go_back(app);
    }
}

static void work_menu(App *app, DeviceEvent event)
{
    if (event.kind == DEVICE_MOUSE_MOVE) {
        focus_on(app, menu_item_at(&app->menu, event.position));
    } else if (event.kind == DEVICE_MOUSE_BUTTON && event.down && event.code == MOUSE_LEFT) {
        choose(app, menu_item_at(&app->menu, event.position));
    } else if (event.kind == DEVICE_KEY && event.down) {
        press_menu_key(app, event);
    }
}

void app_handle(App *app, DeviceEvent event)
{
    devices_notice(&app->devices, event);
    if (event.kind == DEVICE_QUIT) {
        app->quit = true;
    } else if (app->screen->handle == NULL || !app->screen->handle(app, event)) {
        work_menu(app, event);
    }
    list_items(app);
}

void app_tick(App *app)
{
    app->screen_ticks++;
    if (app->screen->tick != NULL) {
        app->screen->tick(app);
    }
    list_items(app);
}

int app_speed(const App *app)
{
    return app->screen == &PLAY_SCREEN && app->play.effects.slow_ticks > 0 ? SLOW_MOMENT_SPEED
                                                                           : 100;
}

static Look look_with_prompts(App *app, float blend)
{
    Look look = {.blend = blend, .move_name = "the mouse"};
    look.button_names[BUTTON_ACTION] = "the left button";
    look.button_names[BUTTON_SECOND] = "the right button";
    if (!app->devices.using_mouse) {
        const Key *const keys = app->bindings.keys[0];
        look.move_name = "the arrow keys";
        for (int button = BUTTON_ACTION; button <= BUTTON_SECOND; button++) {
            app->host.key_name(app->host.context, keys[BIND_ACTION + button],
                               app->button_names[button], PROMPT_SIZE);
            look.button_names[button] = app->button_names[button];
        }
    }
    return look;
}

void app_draw(App *app, float blend)
{
    const Look look = look_with_prompts(app, blend);
    draw_list_clear(&app->output.frame);
    app->screen->draw(app, &look, &app->output.frame);
}
