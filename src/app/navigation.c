#include "app/navigation.h"

#include <assert.h>
#include <stdlib.h>

#include "core/memory.h"

const Visit *app_front(const App *app)
{
    assert(app->depth > 0 && "no screen is open: call app_play or app_go_to_title first");
    return &app->stack[app->depth - 1];
}

const Screen *app_screen(const App *app)
{
    return app_front(app)->screen;
}

const Subject *app_subject(const App *app)
{
    return &app_front(app)->subject;
}

void *app_state(const App *app)
{
    assert(app_screen(app)->state_size > 0 && "the screen in front has no .state_size");
    return app_front(app)->state;
}

bool app_is_on(const App *app, ScreenId id)
{
    return app->depth > 0 && app_screen(app) == app->screens[id];
}

bool app_is_in_game(const App *app)
{
    bool in_game = false;
    for (int i = 0; i < app->depth; i++) {
        in_game = in_game || app->stack[i].screen->is_over_game;
    }
    return in_game;
}

void app_refresh_menu(App *app)
{
    app->menu.count = 0;
    if (app_screen(app)->list_items != NULL) {
        app_screen(app)->list_items(app, &app->menu);
    }
    app->menu.focus = clamp_int(app->menu.focus, 0, max_int(app->menu.count - 1, 0));
}

void app_turn_to_page(App *app, int page)
{
    app->stack[app->depth - 1].page = page;
    app_refresh_menu(app);
}

static void come_to_front(App *app)
{
    app->stack[app->depth - 1].ticks = 0;
    app->menu.held_direction = (Point){0};
    for (int pad = 0; pad < MAX_PADS; pad++) {
        app->menu.sticks[pad] = app->devices.pads[pad].stick;
    }
    banner_drop_note(&app->banner);
    devices_forget_taps(&app->devices);
    app->tap = (Tap){0};
    app->long_press = (LongPress){0};
    app->countdown = (Countdown){0};
    if (app_screen(app)->enter != NULL) {
        app_screen(app)->enter(app);
    }
    app_refresh_menu(app);
}

static void push(App *app, ScreenId id, Subject subject)
{
    assert(app->depth < MAX_OPEN_SCREENS && "raise MAX_OPEN_SCREENS");
    assert(id < SCREEN_COUNT && app->screens[id] != NULL && "add the screen to screens.c");
    const Screen *const screen = app->screens[id];
    app->stack[app->depth++] = (Visit){
        .screen = screen,
        .subject = subject,
        .state = screen->state_size > 0 ? memory_new(1, screen->state_size) : NULL,
    };
    app->menu.focus = 0;
    if (screen->open != NULL) {
        screen->open(app);
    }
    come_to_front(app);
}

static void pop(App *app)
{
    const Visit *const visit = app_front(app);
    if (visit->screen->close != NULL) {
        visit->screen->close(visit->state);
    }
    free(visit->state);
    app->stack[--app->depth] = (Visit){0};
}

void app_open(App *app, ScreenId id, Subject subject)
{
    if (app->depth > 0) {
        app->stack[app->depth - 1].focus = app->menu.focus;
    }
    push(app, id, subject);
}

void app_open_plain(App *app, int id)
{
    app_open(app, (ScreenId)id, (Subject){0});
}

void app_show(App *app, ScreenId id)
{
    pop(app);
    push(app, id, (Subject){0});
}

void app_go_back(App *app, int unused)
{
    (void)unused;
    if (app->depth == 1) {
        app_go_to_title(app);
        return;
    }
    pop(app);
    app->menu.focus = app_front(app)->focus;
    come_to_front(app);
}

void app_close_screens(App *app)
{
    while (app->depth > 0) {
        pop(app);
    }
}

void app_go_to_title(App *app)
{
    app_close_screens(app);
    app_open_plain(app, SCREEN_TITLE);
}
