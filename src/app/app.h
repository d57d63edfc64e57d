/* The whole program below `platform`: device events go in, and an Output comes out.
 *
 * It shows one Screen at a time. Each frame, hand it the events, run its ticks, and draw. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/banner.h"
#include "app/devices.h"
#include "app/menu.h"
#include "app/play.h"
#include "app/stats.h"
#include "host/commands.h"
#include "save/store.h"

/* Any of the functions but `draw` may be NULL. */
typedef struct {
    const char *name;
    bool is_over_game; /* it shows the player's game, and not the one that runs behind the menus */
    void (*enter)(App *app); /* each time that it comes to the front */
    void (*list_items)(const App *app, Menu *menu);
    bool (*handle)(App *app, DeviceEvent event); /* sees each event before the menu; true if used */
    Choice back;
    void (*tick)(App *app);
    void (*draw)(const App *app, const Look *look, DrawList *list);
} Screen;

enum {
    PROMPT_SIZE = 48,
    MAX_TRAIL = 8,
};

/* What a key or a button is called. */
typedef struct {
    char text[PROMPT_SIZE];
} Prompt;

/* A screen to go back to, as it was left. */
typedef struct {
    const Screen *screen;
    int focus, page;
} Crumb;

struct App {
    Host host;
    Store store;
    Output output;
    Devices devices;
    Banner banner;
    Stats stats;

    const Screen *screen;
    int screen_ticks; /* since it came to the front */
    int page;         /* of a screen that has several */
    Menu menu;
    Crumb trail[MAX_TRAIL];
    int trail_length;
    const Game *chosen_game; /* in the menus */
    const Mode *chosen_mode;
    int chosen_crowd;
    bool is_dragging; /* the crowd's slider */
    int key_being_bound;

    Play play;     /* the player's game, or the latest one */
    Play backdrop; /* the one behind the menus */
    Record result; /* of `play`, once it is over */
    bool result_is_best;
    char typed_name[NAME_SIZE];

    bool xray;
    bool unattended; /* nobody may be there to resume, so it never pauses or shuffles by itself */
    bool quit;
};

/* Starts on no screen: go on to app_play or app_go_to_title. */
App *app_create(Host host);
void app_free(App *app);

void app_handle(App *app, DeviceEvent event);
void app_tick(App *app);

/* Fills in the output. */
void app_draw(App *app, float blend);

/* How fast time should pass just now, as a percentage. */
int app_speed(const App *app);

void app_sound(App *app, const char *name);

/* Moving between screens, in navigation.c. Those that take a number can be a menu's Choice. */

/* Goes straight into play. */
bool app_play(App *app, PlayOrder order, Problem *problem);
void app_play_chosen(App *app, int level);
void app_open_lesson(App *app, int lecture);
void app_retry(App *app, int unused);

/* From a game to the menu that it was, or could have been, started from. */
void app_leave_game(App *app, int unused);

void app_go_to_title(App *app);

/* Opens a screen that app_go_back returns from. */
void app_open(App *app, const Screen *screen);
void app_go_back(App *app, int unused);

/* Replaces the screen in front. */
void app_show(App *app, const Screen *screen);

/* Lists the screen's items afresh. */
void app_refresh_menu(App *app);

#endif
