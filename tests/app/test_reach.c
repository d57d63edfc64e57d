/* Explores the menus with one device at a time, trying everything that each screen offers. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "app/workshop/editor/editor.h"
#include "arcade.h"
#include "support/pretend_disk.h"

typedef enum {
    MOUSE,
    FINGER,
    KEYBOARD,
    D_PAD,
    STICK
} Device;

/* A move is one of these, or the index of a menu item to choose. */
enum {
    MOVE_FILL_DISK = -4, /* and leave a pack that has been changed */
    MOVE_TOY = -3,       /* the one game whose score table is sure to ask for a name */
    MOVE_FINISH = -2,
    MOVE_ESCAPE = -1,
};

enum {
    MAX_PLACES = 128,
    MAX_MOVES = 16,
    MOST_MODES = 12,
    LONGEST_GAME_TICKS = 300 * TICKS_PER_SECOND,
};

/* A screen, what it is about, and the moves that lead there from the title. */
typedef struct {
    const Screen *screen;
    const void *subject;
    int moves[MAX_MOVES];
    int move_count;
} Place;

typedef struct {
    Place places[MAX_PLACES];
    int count;
    bool leads[MAX_PLACES][MAX_PLACES];
} Chart;

static const struct {
    Point direction;
    Key key;
    PadButton button;
} WAYS[] = {
    {{0, -1}, KEY_UP, PAD_UP},
    {{0, 1}, KEY_DOWN, PAD_DOWN},
    {{-1, 0}, KEY_LEFT, PAD_LEFT},
    {{1, 0}, KEY_RIGHT, PAD_RIGHT},
};

static PretendDisk disk;

static void push(App *app, Device device, int way)
{
    if (device == KEYBOARD) {
        driver_tap(app, WAYS[way].key);
    } else if (device == D_PAD) {
        pad_tap(app, WAYS[way].button);
    } else {
        const Point tilt = {90 * WAYS[way].direction.x, 90 * WAYS[way].direction.y};
        app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_STICK, .position = tilt});
        app_handle(app, (DeviceEvent){.kind = DEVICE_PAD_STICK});
    }
}

/* There the arrows move a cursor, so another button leads on to it and off it. */
static bool is_easel(const App *app, int item)
{
    return app_screen(app) == &EDITOR_SCREEN && item == EASEL_ITEM;
}

/* The first push of a shortest way from the focus to the item. Sideways adjusts a setting. */
static int way_towards(const App *app, int item)
{
    Menu menu = app->menu;
    int queue[MAX_MENU_ITEMS] = {menu.focus};
    int first_way[MAX_MENU_ITEMS] = {0};
    bool seen[MAX_MENU_ITEMS] = {false};
    seen[menu.focus] = true;
    for (int head = 0, tail = 1; head < tail && !seen[item]; head++) {
        menu.focus = queue[head];
        for (int way = 0; way < (menu.items[menu.focus].adjust != NULL ? 2 : 4); way++) {
            const int next = menu_item_towards(&menu, WAYS[way].direction);
            if (next != NO_ITEM && !seen[next] && !is_easel(app, next)) {
                seen[next] = true;
                first_way[next] = head == 0 ? way : first_way[menu.focus];
                queue[tail++] = next;
            }
        }
    }
    if (!seen[item]) {
        fail_msg("%s: no way from '%s' to '%s'", app_screen(app)->name, menu.items[queue[0]].label,
                 menu.items[item].label);
    }
    return first_way[item];
}

static void press(App *app, Device device, Point position, Key key, PadButton button)
{
    if (device == MOUSE) {
        driver_click(app, position);
    } else if (device == FINGER) {
        driver_touch(app, position);
    } else if (device == KEYBOARD) {
        driver_tap(app, key);
    } else {
        pad_tap(app, button);
    }
}

static void steer_to(App *app, Device device, int item)
{
    for (int pushes = 0; app->menu.focus != item; pushes++) {
        if (pushes == app->menu.count) {
            fail_msg("%s: the focus never comes to '%s'", app_screen(app)->name,
                     app->menu.items[item].label);
        }
        if (is_easel(app, item) || is_easel(app, app->menu.focus)) {
            press(app, device, (Point){0}, KEY_TAB, PAD_Y);
        } else {
            push(app, device, way_towards(app, item));
        }
    }
}

static void make_move(App *app, Device device, int move)
{
    const Point pause_button = {1228, 40};
    if (move == MOVE_FILL_DISK) {
        disk.refuses = "";
        assert_true(open_pack_retitle(&app->pack, "Changed", "", &(Problem){0}));
        app_go_back(app, 0);
    } else if (move == MOVE_TOY) {
        play_toy(app);
    } else if (move == MOVE_FINISH) {
        for (int tick = 0; tick < LONGEST_GAME_TICKS && app_screen(app) == &PLAY_SCREEN;
             tick += 20) {
            press(app, device, (Point){600, 400}, KEY_SPACE, PAD_A);
            driver_wait(app, 20);
        }
        driver_wait(app, app->spill.busy_ticks);
    } else if (move == MOVE_ESCAPE && app_screen(app) == &PLAY_SCREEN) {
        press(app, device, pause_button, KEY_ESCAPE, PAD_START);
    } else if (move == MOVE_ESCAPE && device == MOUSE) {
        app_handle(app,
                   (DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_RIGHT, .down = true});
        app_handle(app, (DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_RIGHT});
    } else if (move == MOVE_ESCAPE) {
        press(app, device, (Point){0}, KEY_ESCAPE, PAD_B);
    } else {
        if (device != MOUSE && device != FINGER) {
            steer_to(app, device, move);
        }
        press(app, device, point_nearest(box_center(app->menu.items[move].box)), KEY_ENTER, PAD_A);
    }
}

/* With a game suspended, so that there is something to continue. */
static App *open_used_title(void)
{
    pretend_free(&disk);
    disk.refuses = NULL;
    App *const app = app_create(pretend_host(&disk));
    app->store.settings.tales_told = INT_MAX; /* so the nearest level is the quickest to finish */
    const Game *const game = catalog_find("bubbles");
    app_start_game(app, game, (Setup){.mode = game_find_mode(game, "endless")});
    driver_wait(app, 1);
    app_leave_game(app, 0);
    return app;
}

static App *travel(const Place *place, Device device)
{
    App *const app = open_used_title();
    for (int i = 0; i < place->move_count; i++) {
        make_move(app, device, place->moves[i]);
    }
    return app;
}

/* Each game has its own menus. Play differs only by kind, which keeps the chart small. */
static const void *subject_of(const App *app)
{
    if (app_screen(app) == &EDITOR_SCREEN && app->desk.draft.is_playable) {
        return &CHECK_SCREEN;
    }
    if (app_screen(app) == &PACK_SCREEN && open_pack_count(&app->pack) > 0) {
        return &LEVEL_SCREEN; /* an empty pack leads to no level */
    }
    if (!app_screen(app)->is_over_game) {
        const Subject *const subject = app_subject(app);
        const bool is_of_mode = subject->setup.is_named_by_mode || app_screen(app) == &MAP_SCREEN;
        return is_of_mode ? (const void *)subject->setup.mode : subject->game;
    }
    const Game *const game = app->play.run.game;
    const Mode *const mode = app->play.run.recording.setup.mode;
    if (game == &TOY) {
        return &TOY;
    }
    if (catalog_lecture_of(game) > 0) {
        return LESSONS;
    }
    if (mode->dial != NULL) {
        return &DIAL_SCREEN;
    }
    return mode->chapter_count > 0 ? &MAP_SCREEN : &SCORES_SCREEN;
}

static bool can_try(const Place *place, Device device, int move)
{
    if (move == MOVE_ESCAPE && device == FINGER) {
        return place->screen == &PLAY_SCREEN; /* it has only the buttons that it can see */
    }
    if (move == MOVE_FILL_DISK) {
        return place->screen == &PACK_SCREEN && place->subject != &LEVEL_SCREEN;
    }
    if (move == MOVE_FINISH) {
        return place->screen == &PLAY_SCREEN &&
               (place->subject == &TOY || place->subject == &MAP_SCREEN);
    }
    return move != MOVE_TOY || place->screen == &TITLE_SCREEN;
}

static void try_move(Chart *chart, int from, Device device, int move)
{
    Place place = chart->places[from];
    assert_true(place.move_count < MAX_MOVES);
    place.moves[place.move_count++] = move;
    App *const app = travel(&place, device);
    place.screen = app_screen(app);
    place.subject = subject_of(app);
    app_free(app);
    int to = 0;
    while (to < chart->count && (chart->places[to].screen != place.screen ||
                                 chart->places[to].subject != place.subject)) {
        to++;
    }
    if (to == chart->count) {
        assert_true(chart->count < MAX_PLACES);
        chart->places[chart->count++] = place;
    }
    chart->leads[from][to] = true;
}

static void explore(Chart *chart, Device device)
{
    *chart = (Chart){.places = {{.screen = &TITLE_SCREEN}}, .count = 1};
    for (int from = 0; from < chart->count; from++) {
        App *const app = travel(&chart->places[from], device);
        for (int move = MOVE_FILL_DISK; move < app->menu.count; move++) {
            if (can_try(&chart->places[from], device, move)) {
                try_move(chart, from, device, move);
            }
        }
        app_free(app);
    }
}

/* Exploring is slow, so each device does it once. */
static const Chart *chart_of(Device device)
{
    static Chart charts[STICK + 1];
    if (charts[device].count == 0) {
        explore(&charts[device], device);
    }
    return &charts[device];
}

static bool was_found(const Chart *chart, const Screen *screen)
{
    for (int i = 0; i < chart->count; i++) {
        if (chart->places[i].screen == screen) {
            return true;
        }
    }
    return false;
}

/* Every place was found from the title, so all are joined if each leads back to it. */
static void check_ways_home(const Chart *chart)
{
    bool gets_home[MAX_PLACES] = {true};
    for (int round = 0; round < chart->count; round++) {
        for (int from = 0; from < chart->count; from++) {
            for (int to = 0; to < chart->count; to++) {
                gets_home[from] = gets_home[from] || (chart->leads[from][to] && gets_home[to]);
            }
        }
    }
    for (int i = 0; i < chart->count; i++) {
        if (!gets_home[i]) {
            fail_msg("no way back from %s", chart->places[i].screen->name);
        }
    }
}

static void check_device(Device device)
{
    const Chart *const chart = chart_of(device);
    check_ways_home(chart);
    bool has_tips = false;
    for (int i = 0; i < GAME_COUNT; i++) {
        has_tips = has_tips || GAMES[i]->tip_count > 0;
    }
    for (int i = 0; i < SCREEN_COUNT; i++) {
        const bool needs_keyboard = i == SCREEN_KEYS || i == SCREEN_KEY_PRESS;
        if (device == FINGER && needs_keyboard) {
            assert_false(was_found(chart, SCREENS[i]));
        } else if (!was_found(chart, SCREENS[i]) && (SCREENS[i] != &HELP_SCREEN || has_tips)) {
            fail_msg("no way to %s", SCREENS[i]->name);
        }
    }
}

static void the_mouse_alone_goes_everywhere_and_back(void **state)
{
    (void)state;
    check_device(MOUSE);
}

static void a_finger_alone_goes_everywhere_and_back(void **state)
{
    (void)state;
    check_device(FINGER);
}

static void the_keyboard_alone_goes_everywhere_and_back(void **state)
{
    (void)state;
    check_device(KEYBOARD);
}

static void the_d_pad_alone_goes_everywhere_and_back(void **state)
{
    (void)state;
    check_device(D_PAD);
}

static void the_stick_alone_goes_everywhere_and_back(void **state)
{
    (void)state;
    check_device(STICK);
}

/* Returns the item that turns the page, or NO_ITEM. */
static int check_page(App *app)
{
    int next = NO_ITEM;
    for (int i = 0; i < app->menu.count; i++) {
        const MenuItem item = app->menu.items[i];
        assert_true(item.box.x >= 0 && box_right(item.box) <= CANVAS_WIDTH);
        assert_true(item.box.y >= 0 && box_bottom(item.box) <= CANVAS_HEIGHT);
        for (int other = 0; other < i; other++) {
            if (box_overlaps(item.box, app->menu.items[other].box)) {
                fail_msg("%s: '%s' overlaps '%s'", app_screen(app)->name, item.label,
                         app->menu.items[other].label);
            }
        }
        steer_to(app, KEYBOARD, i);
        steer_to(app, KEYBOARD, 0);
        next = strcmp(item.label, "Next") == 0 ? i : next;
    }
    app_draw(app, 1.0f);
    return next;
}

static void on_every_page_items_lie_apart_on_the_canvas_and_take_the_focus(void **state)
{
    (void)state;
    const Chart *const chart = chart_of(MOUSE);
    for (int i = 0; i < chart->count; i++) {
        App *const app = travel(&chart->places[i], MOUSE);
        const int first_page = app_front(app)->page;
        /* Pages go round, or else end on one with no Next. */
        int turns = 0;
        for (int next = check_page(app); next != NO_ITEM; next = check_page(app)) {
            assert_true(++turns < MAX_PLACES);
            make_move(app, KEYBOARD, next);
            driver_wait(app, 1);
            if (app_screen(app) != chart->places[i].screen || app_front(app)->page == first_page) {
                break;
            }
        }
        app_free(app);
    }
}

static int item_labelled(const App *app, const char *label)
{
    for (int i = 0; i < app->menu.count; i++) {
        if (strcmp(app->menu.items[i].label, label) == 0) {
            return i;
        }
    }
    return NO_ITEM;
}

/* Turns the pages until the label shows. */
static void find_and_choose(App *app, Device device, const char *label)
{
    for (int turns = 0; item_labelled(app, label) == NO_ITEM; turns++) {
        const int next = check_page(app);
        assert_true(next != NO_ITEM && turns < MOST_MODES);
        make_move(app, device, next);
    }
    check_page(app);
    make_move(app, device, item_labelled(app, label));
}

static void check_every_mode_is_reached(const Game *game, Device device)
{
    App *const app = app_create(driver_host());
    for (int i = 0; i < game->mode_count; i++) {
        app_close_screens(app);
        app_open(app, SCREEN_GAME, (Subject){.game = game});
        find_and_choose(app, device, game->modes[i].title);
        assert_ptr_equal(app->play.run.recording.setup.mode, &game->modes[i]);
        app_leave_game(app, 0);
        assert_string_equal(app->menu.items[app->menu.focus].label, game->modes[i].title);
        find_and_choose(app, device, "High scores");
        if (game->mode_count > 1) {
            find_and_choose(app, device, game->modes[i].title);
        }
        assert_int_equal(app_front(app)->page, i);
    }
    app_free(app);
}

static void menus_take_any_number_of_modes(void **state)
{
    (void)state;
    const int counts[] = {1, 5, 6, MOST_MODES};
    char names[MOST_MODES][ID_SIZE];
    Mode modes[MOST_MODES];
    for (int i = 0; i < MOST_MODES; i++) {
        snprintf(names[i], ID_SIZE, "Mode %d", i + 1);
        modes[i] = (Mode){.id = names[i], .title = names[i]};
    }
    for (int i = 0; i < COUNT_OF(counts); i++) {
        Game game = TOY;
        game.modes = modes;
        game.mode_count = counts[i];
        for (Device device = MOUSE; device <= STICK; device++) {
            check_every_mode_is_reached(&game, device);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_alone_goes_everywhere_and_back),
        cmocka_unit_test(a_finger_alone_goes_everywhere_and_back),
        cmocka_unit_test(the_keyboard_alone_goes_everywhere_and_back),
        cmocka_unit_test(the_d_pad_alone_goes_everywhere_and_back),
        cmocka_unit_test(the_stick_alone_goes_everywhere_and_back),
        cmocka_unit_test(on_every_page_items_lie_apart_on_the_canvas_and_take_the_focus),
        cmocka_unit_test(menus_take_any_number_of_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
