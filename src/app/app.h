/* The whole program below `platform`: device events go in, and an Output comes out.
 *
 * It shows one Screen at a time. Each frame, hand it the events, run its ticks, and draw. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/commands.h"
#include "app/devices.h"
#include "app/menu.h"
#include "app/play.h"
#include "sim/host.h"

/* Any of the functions but `draw` may be NULL. */
typedef struct {
    const char *name;
    void (*list_items)(const App *app, Menu *menu);
    bool (*handle)(App *app, DeviceEvent event); /* sees each event before the menu; true if used */
    void (*back)(App *app);
    void (*tick)(App *app);
    void (*draw)(const App *app, const Look *look, DrawList *list);
} Screen;

enum {
    PROMPT_SIZE = 48
};

/* What a key or a button is called. */
typedef struct {
    char text[PROMPT_SIZE];
} Prompt;

struct App {
    Host host;
    Output output;
    Bindings bindings;
    Devices devices;
    Prompt button_names[BUTTON_COUNT];
    Play play;
    const Screen *screen;
    int screen_ticks; /* since it was shown */
    Menu menu;
    bool xray;
    bool unattended; /* nobody may be there to resume, so it never pauses by itself */
    bool quit;
};

App *app_create(Host host);
void app_free(App *app);

/* Goes straight into play. */
bool app_play(App *app, PlayOrder order, Problem *problem);

void app_handle(App *app, DeviceEvent event);
void app_tick(App *app);

/* Fills the output's frame. */
void app_draw(App *app, float blend);

/* How fast time should pass just now, as a percentage. */
int app_speed(const App *app);

/* For screens. */
void app_show(App *app, const Screen *screen);
void app_open_lesson(App *app, int lecture);
Prompt app_command_name(const App *app, Command command);
void app_sound(App *app, const char *name);

#endif
