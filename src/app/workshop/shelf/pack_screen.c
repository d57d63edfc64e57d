/* The open pack: its levels, and what can be done with the whole of it. */
#include "app/workshop/shelf/browsing.h"
#include "app/workshop/shelf/gallery.h"
#include "app/workshop/shelf/making.h"
#include "app/workshop/shelf/pack_stars.h"
#include "app/workshop/shelf/shelf_page.h"
#include "core/array.h"
#include "draw/panel.h"
#include "formats/import.h"

static const Box STARS_PILL = {1050, 48, 176, 52};
static const float HEADING_WIDTH = 880.0f;

typedef struct {
    Gallery gallery;
    StarCount count;
    int revision; /* of the pack, when it was shown */
} PackView;

static PackView *view_of(const App *app)
{
    return app_state(app);
}

static void fill(const App *app, int index, Tile *tile)
{
    tile_fill_from_level(tile, &app->pack, index, &app->store.progress);
}

static void open_level(App *app, int index)
{
    app_open(app, SCREEN_LEVEL, (Subject){.game = app->pack.game, .number = index});
}

static const GalleryPlan PLAN = {.columns = 4, .rows = 3, .fill = fill, .choose = open_level};

static void show_levels(App *app)
{
    view_of(app)->count = (StarCount){0};
    view_of(app)->revision = app->pack.revision;
    gallery_show(app, &PLAN, open_pack_count(&app->pack));
}

static void begin(App *app)
{
    app->pack_focus = (PackFocus){0};
    carry_records_over(&app->store, &app->pack);
}

/* One level leads to the next, so the player may come back from further on. */
static void enter(App *app)
{
    open_pack_drop_blank(&app->pack);
    show_levels(app);
    if (app->pack_focus.is_in_play) {
        gallery_focus_on(app, app->play.run.recording.setup.level - 1);
    } else if (app->pack_focus.level > 0) {
        gallery_focus_on(app, app->pack_focus.level - 1);
    }
    app->pack_focus = (PackFocus){0};
}

/* The first level that has not been won, or else the first that can be played. */
static void play_on(App *app, int unused)
{
    (void)unused;
    int first_playable = NO_ITEM;
    int first_not_won = NO_ITEM;
    for (int i = 0; i < open_pack_count(&app->pack) && first_not_won == NO_ITEM; i++) {
        Tile tile = {0};
        fill(app, i, &tile);
        if (tile.preview.is_playable) {
            first_playable = first_playable == NO_ITEM ? i : first_playable;
            first_not_won = tile.stars == 0 ? i : NO_ITEM;
        }
        preview_free(&tile.preview);
    }
    if (first_playable == NO_ITEM) {
        banner_show(&app->banner, "No level is ready to play. Choose one, and edit it.", true);
    } else {
        making_play(app, first_not_won != NO_ITEM ? first_not_won : first_playable, 0);
    }
}

static void open_about_pack(App *app, int screen)
{
    app_open(app, (ScreenId)screen, (Subject){.game = app->pack.game, .number = NO_ITEM});
}

static void put_back(App *app, int unused)
{
    (void)unused;
    const int index = app->pack.removed_from;
    Problem problem;
    if (banner_report(&app->banner, open_pack_restore_level(&app->pack, &problem), &problem)) {
        show_levels(app);
        gallery_focus_on(app, index);
    }
}

enum {
    PLAY,
    ADD,
    COPY,
    RETITLE,
    SIGN,
    SHARE,
    DELETE,
    PUT_BACK
};

static const Action ACTIONS[] = {
    [PLAY] = {"Play", ICON_PLAY, .choose = play_on},
    [ADD] = {"New level", ICON_ADD, .choose = making_new_level},
    [COPY] = {"Copy a level", ICON_COPY, open_about_pack, SCREEN_PICKER},
    [RETITLE] = {"Title", ICON_EDIT, making_ask_for_name, true},
    [SIGN] = {"Author", ICON_EDIT, making_ask_for_name, false},
    [SHARE] = {"Share", ICON_SHARE, open_about_pack, SCREEN_SHARE},
    [DELETE] = {"Delete pack", ICON_DELETE, open_about_pack, SCREEN_DELETE},
    [PUT_BACK] = {"Undo delete", ICON_UNDO, .choose = put_back},
};

static bool is_offered(const OpenPack *pack, int action)
{
    if (action != PLAY && pack->home == PACK_FOREIGN) {
        return false;
    }
    if (action == PLAY || action == SHARE) {
        return open_pack_count(pack) > 0;
    }
    return action != PUT_BACK || pack->removed.size > 0;
}

static void list_items(const App *app, Menu *menu)
{
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (is_offered(&app->pack, i)) {
            shelf_page_add(menu, shelf_page_row(menu->count), &ACTIONS[i]);
        }
    }
    shelf_page_add_back(menu);
    gallery_list(app, menu);
}

static void tick(App *app)
{
    if (view_of(app)->revision != app->pack.revision) {
        show_levels(app);
    }
    star_count_tick(&view_of(app)->count, &app->pack, &app->store.progress);
    gallery_tick(app);
}

static void draw_heading(const App *app, DrawList *list)
{
    const PackHead *const head = &app->pack.pack.head;
    const int count = open_pack_count(&app->pack);
    TextBuffer about = {0};
    text_printf(&about, "%d level%s%s%s", count, count == 1 ? "" : "s",
                head->author[0] != '\0' ? " by " : "", head->author);
    shelf_page_draw_heading(list, head->title, about.bytes, HEADING_WIDTH);
    text_free(&about);

    const Vec2 middle = box_center(STARS_PILL);
    const TextStyle style = {
        .size = 24.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = 112.0f};
    panel_pill(list, STARS_PILL);
    page_draw_fitted(list, &PICTURE_STAR, 1, (Vec2){(float)STARS_PILL.x + 30.0f, middle.y}, 38.0f);
    draw_textf(list, (Vec2){middle.x + 20.0f, middle.y - 1.0f}, style, "%d of %d",
               view_of(app)->count.stars, count * MAX_STARS);
}

static void draw_origin(const OpenPack *pack, DrawList *list)
{
    TextBuffer note = {0};
    text_printf(&note,
                "This set belongs to %s, so it stays as it is. You can edit a copy of any level.",
                pack->game->importer->origin);
    if (pack->skipped.size > 0) {
        text_printf(&note, "\n\n%s", pack->skipped.bytes);
    }
    shelf_page_draw_note(list, 1, note.bytes);
    text_free(&note);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Picture *const card = app->pack.game->card;
    shelf_page_draw(app, look, card != NULL ? card : &WORKSHOP_CARD, list);
    draw_heading(app, list);
    if (open_pack_count(&app->pack) == 0) {
        gallery_draw_empty(list, "This pack has no levels", "Choose New level, or Copy a level.");
    }
    if (app->pack.home == PACK_FOREIGN) {
        draw_origin(&app->pack, list);
    }
    gallery_draw(app, look, list);
    shelf_page_draw_actions(&app->menu, ACTIONS, COUNT_OF(ACTIONS), list);
    menu_draw(&app->menu, list);
}

const Screen PACK_SCREEN = {.name = "pack",
                            .hides_backdrop = true,
                            .state_size = sizeof(PackView),
                            .open = begin,
                            .close = gallery_close,
                            .enter = enter,
                            .list_items = list_items,
                            .handle = gallery_handle,
                            .steer = gallery_steer,
                            .finger_use = gallery_finger_use,
                            .back = app_go_back,
                            .tick = tick,
                            .draw = draw};
