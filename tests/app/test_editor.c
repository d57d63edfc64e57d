/* The editor's screen, worked through its devices, for every game. */
#include <string.h>

#include "app/catalog.h"
#include "app/workshop/editor/easel.h"
#include "app/workshop/editor/sheets.h"
#include "core/rng.h"
#include "formats/load.h"
#include "games/bread/level.h"
#include "support/driver.h"
#include "support/pretend_disk.h"

enum {
    SEEDS = 12,
    EDITS = 120,
    FRAME_US = 16667,
};

static const char PATH[] = "/level.ini";
static const char HEADING[] = "[level]\n";

static App *open_editor(PretendDisk *disk, const Game *game)
{
    App *const app = app_create(pretend_host(disk));
    Problem problem;
    app_go_to_title(app);
    assert_true(open_pack_outside(&app->pack, &app->shelf, PATH, game, &problem));
    app_open(app, SCREEN_EDITOR, (Subject){.game = game});
    return app;
}

static App *open_new_pack(PretendDisk *disk, const Game *game, Text level)
{
    App *const app = app_create(pretend_host(disk));
    Problem problem;
    app_go_to_title(app);
    open_pack_new(&app->pack, &app->shelf, game, "Mine", "Me");
    assert_true(open_pack_insert_level(&app->pack, 0, level, &problem));
    app_open(app, SCREEN_EDITOR, (Subject){.game = game});
    return app;
}

static void put_level(PretendDisk *disk, const Game *game, int number)
{
    Setup setup = {.mode = game_mapped_mode(game), .level = number};
    Problem problem;
    TextBuffer file = {0};
    assert_true(setup_load_levels(&setup, game, &problem));
    TextBuffer typed = {0};
    level_write(game->level_format, levels_at(&setup.levels, 0), &file);
    text_printf(&typed, "%s# Mind the gap\n%s", HEADING, file.bytes + strlen(HEADING));
    pretend_put(disk, PATH, text_in(&typed));
    text_free(&typed);
    text_free(&file);
    levels_free(&setup.levels);
}

static TextBuffer text_on_desk(const App *app)
{
    TextBuffer text = {0};
    level_write(app->desk.draft.game->level_format, app->desk.draft.level, &text);
    return text;
}

static void expect_on_desk(const App *app, const TextBuffer *expected)
{
    TextBuffer found = text_on_desk(app);
    assert_string_equal(found.bytes, expected->bytes);
    text_free(&found);
}

static void let_a_second_pass(App *app)
{
    for (int frame = 0; frame < TICKS_PER_SECOND; frame++) {
        app_keep_saved(app, FRAME_US);
    }
}

static void mouse(App *app, DeviceEventKind kind, MouseButton button, bool down, Point position)
{
    app_handle(app, (DeviceEvent){kind, (int)button, .down = down, .position = position});
}

/* Presses land near each other, so that they often meet what an earlier one left. */
static void edit_at_random(App *app, Rng *rng, Point *at)
{
    static const Key KEYS[] = {KEY_1, KEY_1, KEY_2, KEY_3, KEY_M, KEY_N,      KEY_C,
                               KEY_F, KEY_E, KEY_Q, KEY_Q, KEY_Z, KEY_DELETE, KEY_Y};
    driver_tap(app, KEYS[rng_int(rng, 0, COUNT_OF(KEYS) - 1)]);
    if (rng_int(rng, 0, 2) == 0) {
        *at =
            (Point){EASEL.x + rng_int(rng, 0, EASEL.w - 1), EASEL.y + rng_int(rng, 0, EASEL.h / 2)};
    }
    const MouseButton button = rng_int(rng, 0, 9) == 0 ? MOUSE_RIGHT : MOUSE_LEFT;
    const Point from = *at;
    mouse(app, DEVICE_MOUSE_BUTTON, button, true, from);
    const Point to = {from.x + rng_int(rng, -150, 150), from.y + rng_int(rng, -150, 150)};
    mouse(app, DEVICE_MOUSE_MOVE, button, false, to);
    app_draw(app, 0.0f);
    mouse(app, DEVICE_MOUSE_BUTTON, button, false, to);
    *at = box_contains(EASEL, to) ? to : from;
}

static void check_random_edits(const Game *game, int seed)
{
    PretendDisk disk = {0};
    put_level(&disk, game, 1 + 2 * seed);
    TextBuffer typed = {0};
    text_append(&typed, text_of(pretend_text(&disk, PATH)));
    App *const app = open_editor(&disk, game);
    TextBuffer first = text_on_desk(app);
    Rng rng = rng_from_seed((uint64_t)seed);
    Point at = point_nearest(box_center(EASEL));
    for (int edit = 0; edit < EDITS; edit++) {
        edit_at_random(app, &rng, &at);
    }
    TextBuffer last = text_on_desk(app);
    assert_string_not_equal(first.bytes, last.bytes);
    let_a_second_pass(app);

    int undone = 0;
    for (; draft_can_undo(&app->desk.draft); undone++) {
        driver_tap(app, KEY_Z);
    }
    expect_on_desk(app, &first);
    let_a_second_pass(app);
    assert_string_equal(pretend_text(&disk, PATH), typed.bytes);
    for (; undone > 0; undone--) {
        driver_tap(app, KEY_Y);
    }
    expect_on_desk(app, &last);
    let_a_second_pass(app);

    /* The first copy never closes its file, as if it had been killed. */
    App *const reopened = open_editor(&disk, game);
    expect_on_desk(reopened, &last);
    app_free(reopened);
    app_free(app);
    text_free(&first);
    text_free(&last);
    text_free(&typed);
    pretend_free(&disk);
}

static void random_edits_are_undone_redone_and_saved(void **state)
{
    (void)state;
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            check_random_edits(GAMES[i], seed);
        }
    }
}

static void tap_pad(App *app, PadButton button)
{
    app_handle(app, (DeviceEvent){DEVICE_PAD_BUTTON, (int)button, .down = true});
    app_handle(app, (DeviceEvent){DEVICE_PAD_BUTTON, (int)button, .down = false});
}

static void paint_by_key(App *app)
{
    driver_tap(app, KEY_RIGHT);
    driver_tap(app, KEY_SPACE);
}

static void play_by_key(App *app)
{
    driver_tap(app, KEY_P);
}

static void paint_by_pad(App *app)
{
    tap_pad(app, PAD_RIGHT);
    tap_pad(app, PAD_A);
}

static void play_by_pad(App *app)
{
    tap_pad(app, PAD_START);
}

static void check_one_device(const Game *game, void (*paint)(App *), void (*play)(App *))
{
    PretendDisk disk = {0};
    Draft blank;
    TextBuffer level = {0};
    draft_open(&blank, game, NULL);
    level_write(game->level_format, blank.level, &level);
    App *const app = open_new_pack(&disk, game, text_in(&level));
    draft_close(&blank);
    text_free(&level);
    play(app);
    assert_true(driver_sees(app, "Not yet"));
    paint(app);
    assert_true(driver_sees(app, "is ready to play"));
    const Vec2 place = editor_of(app)->place;
    play(app);
    assert_string_equal(app_screen(app)->name, "play");
    driver_wait(app, 30);
    let_a_second_pass(app);
    play(app);
    assert_string_equal(app_screen(app)->name, "editor");
    check_vec2_near("the pointer", editor_of(app)->place, place, 0.0f);
    assert_true(draft_can_undo(&app->desk.draft));
    assert_null(slots_latest(&app->suspension.shelf, NULL));
    app_free(app);
    pretend_free(&disk);
}

static void one_press_plays_and_one_returns_with_keys_or_a_controller(void **state)
{
    (void)state;
    for (int i = 0; i < GAME_COUNT; i++) {
        check_one_device(GAMES[i], paint_by_key, play_by_key);
        check_one_device(GAMES[i], paint_by_pad, play_by_pad);
    }
}

static void a_level_that_cannot_be_read_is_named_and_left_alone(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_new_pack(&disk, catalog_find("bread"), text_of("[level]\nspeeed = 4\n"));
    assert_true(driver_sees(app, ".ini:"));
    assert_true(driver_sees(app, "speeed"));
    driver_choose(app, "Back");
    assert_non_null(strstr(app->pack.text.bytes, "speeed = 4"));
    app_free(app);
    pretend_free(&disk);
}

static void a_stroke_that_another_screen_cuts_short_is_over(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_new_pack(&disk, catalog_find("bread"), text_of(HEADING));
    const Point start =
        point_nearest(view_to_canvas(easel_view(&app->desk.draft), editor_of(app)->place));
    mouse(app, DEVICE_MOUSE_BUTTON, MOUSE_LEFT, true, start);
    TextBuffer painted = text_on_desk(app);
    app_open(app, SCREEN_FORM, (Subject){.number = WHOLE_LEVEL});
    app_go_back(app, 0);
    mouse(app, DEVICE_MOUSE_MOVE, MOUSE_LEFT, false, (Point){start.x + 200, start.y});
    expect_on_desk(app, &painted);
    assert_true(draft_can_undo(&app->desk.draft));
    text_free(&painted);
    app_free(app);
    pretend_free(&disk);
}

static void a_flip_turns_a_snail_round(void **state)
{
    (void)state;
    PretendDisk disk = {0};
    App *const app = open_new_pack(&disk, catalog_find("bread"), text_of(HEADING));
    Draft *const draft = &app->desk.draft;
    const Layer *const pieces = draft->game->kit->layers;
    pieces->set(draft->level, (GridCell){0}, CELL_SNAIL_LEFT);
    driver_tap(app, KEY_F);
    const GridCell opposite = {0, pieces->columns(draft->level, 0) - 1};
    assert_int_equal(pieces->get(draft->level, opposite), CELL_SNAIL_RIGHT);
    app_free(app);
    pretend_free(&disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_are_undone_redone_and_saved),
        cmocka_unit_test(one_press_plays_and_one_returns_with_keys_or_a_controller),
        cmocka_unit_test(a_level_that_cannot_be_read_is_named_and_left_alone),
        cmocka_unit_test(a_stroke_that_another_screen_cuts_short_is_over),
        cmocka_unit_test(a_flip_turns_a_snail_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
