/* Picks a level to copy into the open pack: one of ours that has been reached, or any in a pack. */
#include <assert.h>
#include <stdio.h>

#include "app/results.h"
#include "app/workshop/shelf/browsing.h"
#include "app/workshop/shelf/gallery.h"
#include "app/workshop/shelf/making.h"
#include "app/workshop/shelf/shelf_page.h"
#include "core/array.h"
#include "formats/load.h"

static const float HEADING_WIDTH = 1060.0f;

typedef struct {
    const Mode *mode;
    int level;
} Stop;

typedef struct {
    Gallery gallery;
    Stop reached[MAX_PACK_LEVELS];
    int reached_count;
    GameShelf listed;
    OpenPack source;
} Picker;

static Picker *picker_of(const App *app)
{
    return app_state(app);
}

static void find_reached(App *app)
{
    Picker *const picker = picker_of(app);
    const Game *const game = app_subject(app)->game;
    for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
        for (int i = 0; i < mode->chapter_count; i++) {
            for (int stop = 0; stop < chapter_stop_count(&mode->chapters[i]); stop++) {
                const int level = chapter_level_at(&mode->chapters[i], stop);
                assert(picker->reached_count < COUNT_OF(picker->reached));
                picker->reached[picker->reached_count] = (Stop){mode, level};
                picker->reached_count += results_unlock(&app->store.progress, game, mode, level);
            }
        }
    }
}

static void fill_reached(const App *app, int index, Tile *tile)
{
    const Game *const game = app_subject(app)->game;
    const Stop stop = picker_of(app)->reached[index];
    Setup setup = {.mode = stop.mode, .level = stop.level};
    Problem unused;
    if (setup_load_levels(&setup, game, &unused)) {
        TextBuffer text = {0};
        level_write(game->level_format, levels_at(&setup.levels, 0), &text);
        preview_read(&tile->preview, game, text_in(&text), &unused);
        text_free(&text);
        levels_free(&setup.levels);
    }
    char place[LABEL_SIZE];
    game_name_level(place, sizeof place, game, stop.mode, stop.level);
    text_copy(tile->title, sizeof tile->title, preview_name(&tile->preview));
    snprintf(tile->note, sizeof tile->note, "%s: %s", stop.mode->title, place);
}

static void fill_pack(const App *app, int index, Tile *tile)
{
    const GameShelf *const listed = &picker_of(app)->listed;
    if (listed->revision == app->shelf.revision) { /* or else the next tick fills it again */
        tile_fill_from_pack(tile, &app->shelf.packs[listed->packs[index]]);
        tile->most_stars = 0;
    }
}

static void fill_level(const App *app, int index, Tile *tile)
{
    tile_fill_from_level(tile, &picker_of(app)->source, index, &app->store.progress);
}

static void copy_level(App *app, int index)
{
    const Preview *const preview = &gallery_tile(&picker_of(app)->gallery, index)->preview;
    if (preview->level == NULL) {
        banner_show(&app->banner, "That level is damaged, so it cannot be copied.", true);
        return;
    }
    TextBuffer text = {0};
    level_write(preview->game->level_format, preview->level, &text);
    app_go_back(app, 0);
    making_add_level(app, text_in(&text));
    text_free(&text);
}

static const GalleryPlan REACHED = {4, 3, fill_reached, copy_level};
static const GalleryPlan LEVELS = {4, 3, fill_level, copy_level};

static void show_from_top(App *app, const GalleryPlan *plan, int count)
{
    picker_of(app)->gallery.top_row = 0;
    gallery_show(app, plan, count);
    gallery_focus_on(app, 0);
}

static void show_levels(App *app, int index)
{
    Picker *const picker = picker_of(app);
    Problem problem;
    if (picker->listed.revision == app->shelf.revision &&
        banner_report(&app->banner,
                      open_pack_from_shelf(&picker->source, &app->shelf,
                                           picker->listed.packs[index], &problem),
                      &problem)) {
        show_from_top(app, &LEVELS, open_pack_count(&picker->source));
    }
}

static const GalleryPlan PACKS = {3, 2, fill_pack, show_levels};

static void show_reached(App *app, int unused)
{
    (void)unused;
    show_from_top(app, &REACHED, picker_of(app)->reached_count);
}

static void show_packs(App *app, int unused)
{
    (void)unused;
    GameShelf *const listed = &picker_of(app)->listed;
    game_shelf_list(listed, &app->shelf, app_subject(app)->game);
    show_from_top(app, &PACKS, listed->count);
}

static void begin(App *app)
{
    find_reached(app);
    show_reached(app, 0);
}

static void close_picker(void *state)
{
    Picker *const picker = state;
    gallery_close(&picker->gallery);
    open_pack_close(&picker->source);
}

static const Action ACTIONS[] = {
    {"Levels reached", ICON_TICK, .choose = show_reached},
    {"From a pack", ICON_COPY, .choose = show_packs},
};

static void list_items(const App *app, Menu *menu)
{
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        shelf_page_add(menu, shelf_page_row(i), &ACTIONS[i]);
    }
    shelf_page_add_back(menu);
    gallery_list(app, menu);
}

static void tick(App *app)
{
    Picker *const picker = picker_of(app);
    if (picker->gallery.plan == &PACKS && game_shelf_tick(&picker->listed, &app->shelf)) {
        game_shelf_list(&picker->listed, &app->shelf, app_subject(app)->game);
        gallery_show(app, &PACKS, picker->listed.count);
    }
    gallery_tick(app);
}

static const char *subtitle(const Picker *picker)
{
    if (picker->gallery.plan == &LEVELS) {
        return picker->source.pack.head.title;
    }
    return picker->gallery.plan == &PACKS ? "Choose a pack, and then one of its levels"
                                          : "Every level that you reach in the game turns up here";
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    shelf_page_draw(app, look, &WORKSHOP_CARD, list);
    shelf_page_draw_heading(list, "Copy a level", subtitle(picker_of(app)), HEADING_WIDTH);
    if (picker_of(app)->gallery.count == 0) {
        gallery_draw_empty(list, "Nothing here yet",
                           "Choose Levels reached, and copy one of those.");
    }
    gallery_draw(app, look, list);
    shelf_page_draw_note(list, COUNT_OF(ACTIONS),
                         "The copy is yours to change. The original stays as it is.");
    shelf_page_draw_actions(&app->menu, ACTIONS, COUNT_OF(ACTIONS), list);
    menu_draw(&app->menu, list);
}

const Screen PICKER_SCREEN = {.name = "picker",
                              .hides_backdrop = true,
                              .state_size = sizeof(Picker),
                              .open = begin,
                              .close = close_picker,
                              .list_items = list_items,
                              .handle = gallery_handle,
                              .steer = gallery_steer,
                              .finger_use = gallery_finger_use,
                              .back = app_go_back,
                              .tick = tick,
                              .draw = draw};
