/* Random events through every screen of one App, which saves to a pretend disk.
 * BUMPER_MONKEY_EVENTS sets how many. */
#include <stdlib.h>
#include <string.h>

#include "arcade.h"
#include "games/bears/level.h"
#include "support/heap.h"
#include "support/pretend_disk.h"

enum {
    USUAL_EVENTS = 6000,
    EVENTS_PER_VISIT = 300,
    VISITS_PER_CHECK = 20,
};

static DeviceEvent random_event(const App *app, Rng *rng)
{
    static const DeviceEventKind kinds[] = {
        DEVICE_KEY,          DEVICE_KEY,         DEVICE_KEY,          DEVICE_KEY,
        DEVICE_TEXT,         DEVICE_MOUSE_MOVE,  DEVICE_MOUSE_BUTTON, DEVICE_MOUSE_BUTTON,
        DEVICE_MOUSE_BUTTON, DEVICE_MOUSE_WHEEL, DEVICE_PAD_BUTTON,   DEVICE_PAD_BUTTON,
        DEVICE_PAD_STICK,    DEVICE_PAD_ADDED,   DEVICE_PAD_REMOVED,  DEVICE_FOCUS_LOST,
        DEVICE_FINGER_DOWN,  DEVICE_FINGER_MOVE, DEVICE_FINGER_UP,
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
    } else if (event.kind >= DEVICE_FINGER_DOWN) {
        event.code = rng_int(rng, 0, 2);
    } else if (event.kind == DEVICE_PAD_STICK) {
        event.position.x = rng_int(rng, -MOVE_FULL, MOVE_FULL);
        event.position.y = rng_int(rng, -MOVE_FULL, MOVE_FULL);
    }
    return event;
}

static void check_way_out(App *app)
{
    for (int steps = 0; app_screen(app) != &TITLE_SCREEN; steps++) {
        assert_true(steps < MAX_OPEN_SCREENS + 3);
        driver_wait(app, app->spill.busy_ticks);
        if (app_screen(app) == &PAUSE_SCREEN && !driver_sees(app, "Start again?")) {
            driver_choose(app, "Leave");
        } else {
            driver_tap(app, KEY_ESCAPE);
        }
    }
    assert_int_equal(app->depth, 1);
}

/* Chance seldom finishes a game, so some visits begin at the end of one. */
static void begin_visit(App *app, int visit, Rng *rng)
{
    if (visit % 4 == 1) {
        play_toy(app);
        for (int presses = rng_int(rng, 0, TOY_TICKS); presses > 0; presses--) {
            pad_tap(app, PAD_A);
            driver_wait(app, 1);
        }
        driver_wait(app, UNTIL_RESULTS_TICKS);
    } else if (visit % 4 >= 2) {
        driver_choose(app, GAMES[visit / 4 % GAME_COUNT]->title);
    } else if (visit % 8 == 4) {
        driver_choose(app, "Workshop");
        driver_choose(app, GAMES[visit / 8 % GAME_COUNT]->title);
        driver_choose(app, "Copy a level");
        driver_tap(app, KEY_ENTER);
        driver_tap(app, KEY_ESCAPE);
    }
}

static void pay_visit(App *app, int visit)
{
    Rng rng = rng_from_seed((uint32_t)visit);
    begin_visit(app, visit, &rng);
    for (int i = 0; i < EVENTS_PER_VISIT; i++) {
        app_handle(app, random_event(app, &rng));
        driver_wait(app, rng_int(&rng, 0, 1));
        if (rng_int(&rng, 0, 2) == 0) {
            app_draw(app, 0.5f);
            assert_true(app->output.frame.count > 0);
        }
        assert_in_range(app->depth, 1, MAX_OPEN_SCREENS - 1);
        assert_in_range(app->menu.focus, 0, max_int(app->menu.count - 1, 0));
    }
    check_way_out(app);
}

/* What the player has earned takes room, and is meant to. */
static size_t earned_bytes(const Store *store, const PretendDisk *disk)
{
    size_t bytes =
        store->progress.capacity * sizeof(Record) + store->replays.capacity * sizeof(WaitingReplay);
    for (int i = 0; i < disk->count; i++) {
        bytes += disk->files[i].text.capacity;
    }
    return bytes;
}

/* Measured at the title with no game open, so the answers can be compared exactly. */
static size_t resting_bytes(App *app, const PretendDisk *disk)
{
    play_close(&app->play);
    play_close(&app->backdrop);
    open_pack_close(&app->pack);
    pack_shelf_close(&app->shelf);
    pack_shelf_open(&app->shelf, app->host, GAMES, GAME_COUNT);
    const size_t live = heap_without_frame(app);
    app_go_to_title(app);
    return live > 0 ? live - earned_bytes(&app->store, disk) : 0;
}

/* A long run would make more packs than the pretend disk can hold. */
static void clear_away_packs(PretendDisk *disk)
{
    for (int i = disk->count - 1; i >= 0; i--) {
        PretendFile *const file = &disk->files[i];
        if (strstr(file->name, "packs/") == file->name || strstr(file->name, "removed/") != NULL) {
            text_free(&file->text);
            *file = disk->files[--disk->count];
            disk->files[disk->count] = (PretendFile){0};
        }
    }
}

static void check_all_is_saved(const Store *store)
{
    Store reopened;
    store_open(&reopened, store->host);
    assert_int_equal(reopened.notice_count, 0);
    assert_true(reopened.progress.count > 0);
    assert_int_equal(reopened.progress.count, store->progress.count);
    assert_string_equal(reopened.settings.name, store->settings.name);
    store_close(&reopened);
}

static void random_events_break_nothing_and_leave_a_way_out(void **state)
{
    (void)state;
    const char *const asked = getenv("BUMPER_MONKEY_EVENTS");
    const long events = asked != NULL ? strtol(asked, NULL, 10) : USUAL_EVENTS;
    PretendDisk disk = {0};
    App *const app = app_create(pretend_host(&disk));
    const size_t first_bytes = resting_bytes(app, &disk);
    int visits = 0;
    while ((long)visits * EVENTS_PER_VISIT < events) {
        pay_visit(app, visits++);
        if (visits % VISITS_PER_CHECK == 0) {
            assert_int_equal(resting_bytes(app, &disk), first_bytes);
            check_all_is_saved(&app->store);
            clear_away_packs(&disk);
        }
    }
    assert_int_equal(resting_bytes(app, &disk), first_bytes);
    print_message("%d events, %zu records, %d files\n", visits * EVENTS_PER_VISIT,
                  app->store.progress.count, disk.count);
    app_free(app);
    pretend_free(&disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_events_break_nothing_and_leave_a_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
