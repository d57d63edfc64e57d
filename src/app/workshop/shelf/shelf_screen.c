/* The Workshop's front door: each game's packs, and the way to a first level. */
#include <string.h>

#include "app/catalog.h"
#include "app/workshop/arrivals.h"
#include "app/workshop/shelf/browsing.h"
#include "app/workshop/shelf/gallery.h"
#include "app/workshop/shelf/making.h"
#include "app/workshop/shelf/pack_stars.h"
#include "app/workshop/shelf/shelf_page.h"
#include "core/array.h"
#include "draw/panel.h"
#include "save/own_packs.h"

static const Box TABS = {360, 46, 878, 58};

enum {
    TAB_GAP = 10,
    RESCAN_TICKS = 3 * TICKS_PER_SECOND, /* so a file put in the folder turns up by itself */
};

typedef struct {
    Gallery gallery;
    const Game *game;
    GameShelf listed;
    TextBuffer folder_note;
    TextBuffer own_packs;
    bool has_looked; /* through the player's own folder */
    PackStars stars;
} Shelf;

static Shelf *shelf_of(const App *app)
{
    return app_state(app);
}

static const ShelvedPack *pack_at(const App *app, int index)
{
    return &app->shelf.packs[shelf_of(app)->listed.packs[index]];
}

static bool is_out_of_date(const App *app)
{
    return shelf_of(app)->listed.revision != app->shelf.revision;
}

static void fill(const App *app, int index, Tile *tile)
{
    if (!is_out_of_date(app)) { /* the next tick fills it again */
        tile_fill_from_pack(tile, pack_at(app, index));
        tile->stars = shelf_of(app)->stars.of_pack[shelf_of(app)->listed.packs[index]];
        if (!tile->is_trouble &&
            own_packs_have(&shelf_of(app)->own_packs, pack_at(app, index)->path)) {
            text_copy(tile->note, sizeof tile->note, "Made by you");
        }
    }
}

static void open_pack_at(App *app, int index)
{
    Problem problem;
    if (!is_out_of_date(app) &&
        banner_report(&app->banner,
                      open_pack_from_shelf(&app->pack, &app->shelf,
                                           shelf_of(app)->listed.packs[index], &problem),
                      &problem)) {
        app_open(app, SCREEN_PACK, (Subject){.game = app->pack.game});
    }
}

static const GalleryPlan PLAN = {.columns = 3, .rows = 2, .fill = fill, .choose = open_pack_at};

static void list_packs(App *app)
{
    Shelf *const shelf = shelf_of(app);
    game_shelf_list(&shelf->listed, &app->shelf, shelf->game);
    pack_stars_forget(&shelf->stars);
    gallery_show(app, &PLAN, shelf->listed.count);
}

static void show_game(App *app, int index)
{
    shelf_of(app)->game = GAMES[index];
    shelf_of(app)->gallery.top_row = 0;
    list_packs(app);
}

static bool has_tab(const Game *game)
{
    return game->kit != NULL && game_mapped_mode(game) != NULL;
}

static void turn_tab(App *app, int way)
{
    int index = 0;
    while (GAMES[index] != shelf_of(app)->game) {
        index++;
    }
    do {
        index = (index + way + GAME_COUNT) % GAME_COUNT;
    } while (!has_tab(GAMES[index]));
    app_sound(app, "ui_move");
    show_game(app, index);
}

/* Only once, as the path has to be measured. */
static void write_folder_note(const App *app, TextBuffer *note)
{
    if (app->host.browser != NULL) {
        text_append(note, text_of("Open a friend's link, or drop their pack on this page."));
        return;
    }
    TextBuffer folder = {0};
    shelf_page_locate(app, PACKS_FOLDER "/", &folder);
    text_append(note, text_of("Drop a friend's pack on this window, or put it in"));
    shelf_page_append_path(&app->output.frame, folder.bytes, note);
    text_free(&folder);
}

static void begin(App *app)
{
    const Game *const asked = app_subject(app)->game;
    shelf_of(app)->game = asked != NULL ? asked : GAMES[0];
    write_folder_note(app, &shelf_of(app)->folder_note);
}

/* The pack that was open may have been renamed, and so have moved. */
static void enter(App *app)
{
    const GameShelf *const listed = &shelf_of(app)->listed;
    if (!open_pack_save_now(&app->pack)) {
        app_open_plain(app, SCREEN_UNSAVED);
        return;
    }
    char path[PACK_PATH_SIZE];
    text_copy(path, sizeof path, app->pack.path.size > 0 ? app->pack.path.bytes : "");
    open_pack_close(&app->pack);
    text_free(&shelf_of(app)->own_packs);
    own_packs_read(app->host.disk, &shelf_of(app)->own_packs);
    pack_shelf_scan(&app->shelf);
    list_packs(app);
    for (int i = 0; i < listed->count; i++) {
        if (strcmp(pack_at(app, i)->path, path) == 0) {
            gallery_focus_on(app, i);
        }
    }
}

static void close_shelf(void *state)
{
    Shelf *const shelf = state;
    gallery_close(&shelf->gallery);
    pack_stars_forget(&shelf->stars);
    text_free(&shelf->folder_note);
    text_free(&shelf->own_packs);
}

/* Its screen lies under whatever comes next, so going back leads there. */
static void open_own_pack(App *app)
{
    const Game *const game = shelf_of(app)->game;
    making_own_pack(app, game);
    app_open(app, SCREEN_PACK, (Subject){.game = game});
}

static void make_level(App *app, int unused)
{
    open_own_pack(app);
    making_new_level(app, unused);
}

static void copy_level(App *app, int unused)
{
    (void)unused;
    open_own_pack(app);
    app_open(app, SCREEN_PICKER, *app_subject(app));
}

static void new_pack(App *app, int unused)
{
    (void)unused;
    making_new_pack(app, shelf_of(app)->game);
    app_open(app, SCREEN_PACK, (Subject){.game = app->pack.game});
}

static void paste(App *app, int unused)
{
    (void)unused;
    arrivals_paste(app, shelf_of(app)->game);
}

static void pick_file(App *app, int unused)
{
    (void)unused;
    app->host.browser->pick_file();
}

static void put_back(App *app, int unused)
{
    (void)unused;
    const Addition addition = pack_shelf_restore(&app->shelf);
    banner_note(&app->banner, addition.message.cause, addition.result == PACK_REFUSED);
    list_packs(app);
}

enum {
    MAKE,
    COPY,
    PASTE,
    OPEN_FILE,
    NEW_PACK,
    PUT_BACK
};

static const Action ACTIONS[] = {
    [MAKE] = {"Make a level", ICON_PAINT, .choose = make_level},
    [COPY] = {"Copy a level", ICON_COPY, .choose = copy_level},
    [PASTE] = {"Paste a pack", ICON_PASTE, .choose = paste},
    [OPEN_FILE] = {"Open a file", ICON_SHARE, .choose = pick_file},
    [NEW_PACK] = {"New pack", ICON_ADD, .choose = new_pack},
    [PUT_BACK] = {"Undo delete", ICON_UNDO, .choose = put_back},
};

static void add_tabs(Menu *menu)
{
    int count = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        count += has_tab(GAMES[i]);
    }
    const int pitch = TABS.w / max_int(count, 1);
    Box box = {TABS.x, TABS.y, pitch - TAB_GAP, TABS.h};
    for (int i = 0; i < GAME_COUNT; i++) {
        if (has_tab(GAMES[i])) {
            menu_add(menu, box, GAMES[i]->title, show_game, i)->drawn_by_screen = true;
            box.x += pitch;
        }
    }
}

static bool is_offered(const App *app, int action)
{
    return (action != OPEN_FILE || app->host.browser != NULL) &&
           (action != PUT_BACK || app->shelf.removed.size > 0);
}

/* The row of this action, or of what follows the last. */
static int row_of(const App *app, int action)
{
    int row = 0;
    for (int i = 0; i < action; i++) {
        row += is_offered(app, i);
    }
    return row;
}

static void list_items(const App *app, Menu *menu)
{
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (is_offered(app, i)) {
            shelf_page_add(menu, shelf_page_row(row_of(app, i)), &ACTIONS[i]);
        }
    }
    add_tabs(menu);
    shelf_page_add_back(menu);
    gallery_list(app, menu);
}

static bool handle(App *app, DeviceEvent event)
{
    const bool is_key = event.kind == DEVICE_KEY && event.down && !event.repeat;
    const bool is_button = event.kind == DEVICE_PAD_BUTTON && event.down;
    if (is_key && host_shortcut(&app->host, event) == KEY_V) {
        paste(app, 0);
    } else if (is_key && event.code == KEY_TAB) {
        turn_tab(app, event.with_shift ? -1 : 1);
    } else if (is_button && (event.code == PAD_LEFT_SHOULDER || event.code == PAD_RIGHT_SHOULDER)) {
        turn_tab(app, event.code == PAD_LEFT_SHOULDER ? -1 : 1);
    } else {
        return gallery_handle(app, event);
    }
    return true;
}

static void count_stars(App *app)
{
    Shelf *const shelf = shelf_of(app);
    const int first = shelf->gallery.top_row * PLAN.columns;
    const int end = min_int(first + PLAN.rows * PLAN.columns, shelf->listed.count);
    for (int i = first; i < end; i++) {
        if (pack_stars_work_on(&shelf->stars, shelf->listed.packs[i], &app->shelf, &app->store)) {
            break;
        }
    }
    for (int i = first; i < end; i++) {
        gallery_tile(&shelf->gallery, i)->stars = shelf->stars.of_pack[shelf->listed.packs[i]];
    }
}

static void tick(App *app)
{
    if (app_front(app)->ticks % RESCAN_TICKS == 0 && !app->shelf.is_scanning) {
        pack_shelf_scan(&app->shelf);
    }
    if (game_shelf_tick(&shelf_of(app)->listed, &app->shelf)) {
        list_packs(app);
    } else {
        count_stars(app);
    }
    shelf_of(app)->has_looked |= !app->shelf.is_scanning || app->shelf.next_folder > 1;
    gallery_tick(app);
}

/* The tab that is lit is the one shown. Another that has the focus is only ringed. */
static void draw_tab(const App *app, const MenuItem *tab, bool focused, DrawList *list)
{
    const Game *const game = GAMES[tab->value];
    const bool is_shown = game == shelf_of(app)->game;
    const float y = box_center(tab->box).y - 1.0f;
    const TextStyle style = {.size = 20.0f,
                             .color = is_shown ? COLOR_INK : COLOR_CREAM,
                             .width = (float)tab->box.w - 66.0f,
                             .wraps = true};
    draw_box(list, tab->box, 18.0f, is_shown ? COLOR_MIST : COLOR_MIDNIGHT);
    if (focused) {
        draw_box_outline(list, box_grown(tab->box, 4), 22.0f, 5.0f, COLOR_HONEY);
    }
    /* One a tick, since scaling them all would hold up the first frame. */
    if (game->card != NULL && app_front(app)->ticks > tab->value) {
        page_draw_fitted(list, game->card, 0, (Vec2){(float)tab->box.x + 31.0f, y + 1.0f}, 48.0f);
    }
    draw_text(list, (Vec2){(float)tab->box.x + 60.0f, y}, style, game->title);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    shelf_page_draw(app, look, &WORKSHOP_CARD, list);
    shelf_page_draw_heading(list, "Workshop", "", (float)TABS.x - 166.0f);
    for (int i = 0; i < app->menu.count; i++) {
        if (app->menu.items[i].choose == show_game) {
            draw_tab(app, &app->menu.items[i], i == app->menu.focus, list);
        }
    }
    if (shelf_of(app)->listed.count == 0 && shelf_of(app)->has_looked) {
        gallery_draw_empty(list, "Your levels will live here",
                           "Pick a game above, then choose Make a level.\n"
                           "Or copy one that you have reached, and make it your own.");
    }
    gallery_draw(app, look, list);
    shelf_page_draw_note(list, row_of(app, COUNT_OF(ACTIONS)), shelf_of(app)->folder_note.bytes);
    shelf_page_draw_actions(&app->menu, ACTIONS, COUNT_OF(ACTIONS), list);
    menu_draw(&app->menu, list);
}

const Screen SHELF_SCREEN = {.name = "shelf",
                             .hides_backdrop = true,
                             .state_size = sizeof(Shelf),
                             .open = begin,
                             .close = close_shelf,
                             .enter = enter,
                             .list_items = list_items,
                             .handle = handle,
                             .steer = gallery_steer,
                             .finger_use = gallery_finger_use,
                             .back = app_go_back,
                             .tick = tick,
                             .draw = draw};
