#include "app/app.h"

#include <stdlib.h>

#include "app/catalog.h"
#include "app/screens/screens.h"
#include "core/memory.h"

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

void app_open_lesson(App *app, int lecture)
{
    const Game *const lesson = LESSONS[lecture - 1];
    Problem problem;
    app_play(app, (PlayOrder){.game = lesson, .setup = {.mode = lesson->modes, .level = 1}},
             &problem);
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
    return app->screen == &PLAY_SCREEN ? play_speed(&app->play) : 100;
}

static Prompt key_name(const App *app, Key key)
{
    Prompt name;
    app->host.key_name(app->host.context, key, name.text, sizeof name.text);
    return name;
}

Prompt app_command_name(const App *app, Command command)
{
    return key_name(app, command_key(command));
}

static Look look_with_prompts(App *app, float blend)
{
    Look look = {.blend = blend, .move_name = "the arrow keys"};
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        app->button_names[button] = key_name(app, bindings_key(&app->bindings, 0, button));
        look.button_names[button] = app->button_names[button].text;
    }
    if (app->devices.using_mouse) {
        look.move_name = "the mouse";
        look.button_names[BUTTON_ACTION] = "left click";
        look.button_names[BUTTON_SECOND] = "right click";
    }
    return look;
}

void app_draw(App *app, float blend)
{
    const Look look = look_with_prompts(app, blend);
    draw_list_clear(&app->output.frame);
    app->screen->draw(app, &look, &app->output.frame);
}
