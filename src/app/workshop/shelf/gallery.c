#include "app/workshop/shelf/gallery.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "app/screens/page.h"
#include "app/workshop/icons.h"
#include "draw/panel.h"

const Box GALLERY_AREA = {292, 122, 892, 522};

static const Box UP_BUTTON = {1190, 130, 40, 48};
static const Box DOWN_BUTTON = {1190, 586, 40, 48};
static const Box TRACK = {1190, 186, 40, 392};
static const float LAG_KEPT = 0.72f; /* each tick */
static const float LEAST_LAG = 0.005f;

enum {
    TILE_MARGIN = 6,
    TRACK_WIDTH = 14,
    SHORTEST_THUMB = 36,
};

static Gallery *gallery_of(const App *app)
{
    return app_state(app);
}

static int row_count(const Gallery *gallery)
{
    return (gallery->count + gallery->plan->columns - 1) / gallery->plan->columns;
}

static int last_top_row(const Gallery *gallery)
{
    return max_int(row_count(gallery) - gallery->plan->rows, 0);
}

/* The first tile of the row that is this far below the top of the view. */
static int row_start(const Gallery *gallery, int rows_down)
{
    return clamp_int((gallery->top_row + rows_down) * gallery->plan->columns, 0, gallery->count);
}

static int row_pitch(const Gallery *gallery)
{
    return GALLERY_AREA.h / gallery->plan->rows;
}

static Box tile_box(const Gallery *gallery, int index)
{
    const int columns = gallery->plan->columns;
    const int width = GALLERY_AREA.w / columns;
    const Box cell = {GALLERY_AREA.x + index % columns * width,
                      GALLERY_AREA.y + (index / columns - gallery->top_row) * row_pitch(gallery),
                      width, row_pitch(gallery)};
    return box_grown(cell, -TILE_MARGIN);
}

Tile *gallery_tile(Gallery *gallery, int index)
{
    const int place = index % GALLERY_TILES;
    return gallery->holds[place] == index + 1 ? &gallery->tiles[place] : NULL;
}

static void fill_tiles(const App *app)
{
    Gallery *const gallery = gallery_of(app);
    for (int i = row_start(gallery, -1); i < row_start(gallery, gallery->plan->rows + 1); i++) {
        if (gallery_tile(gallery, i) == NULL) {
            Tile *const tile = &gallery->tiles[i % GALLERY_TILES];
            Tile fresh = {0};
            gallery->plan->fill(app, i, &fresh);
            fresh.is_developed = tile->is_developed && strcmp(tile->title, fresh.title) == 0;
            preview_free(&tile->preview);
            *tile = fresh;
            gallery->holds[i % GALLERY_TILES] = i + 1;
        }
    }
}

void gallery_close(void *gallery)
{
    Gallery *const closed = gallery;
    for (int i = 0; i < GALLERY_TILES; i++) {
        preview_free(&closed->tiles[i].preview);
        closed->holds[i] = 0;
    }
}

static void scroll_to(App *app, int row)
{
    Gallery *const gallery = gallery_of(app);
    const int top_row = clamp_int(row, 0, last_top_row(gallery));
    gallery->lag = clamp_float(gallery->lag + (float)(top_row - gallery->top_row), -1.0f, 1.0f);
    gallery->top_row = top_row;
    fill_tiles(app);
    app_refresh_menu(app);
}

void gallery_show(App *app, const GalleryPlan *plan, int count)
{
    assert((plan->rows + 2) * plan->columns <= GALLERY_TILES && "raise GALLERY_TILES");
    Gallery *const gallery = gallery_of(app);
    gallery_close(gallery);
    gallery->plan = plan;
    gallery->count = count;
    scroll_to(app, gallery->top_row);
}

void gallery_focus_on(App *app, int index)
{
    const Gallery *const gallery = gallery_of(app);
    if (gallery->count == 0) {
        return;
    }
    const int tile = clamp_int(index, 0, gallery->count - 1);
    const int row = tile / gallery->plan->columns;
    scroll_to(app, clamp_int(gallery->top_row, row - gallery->plan->rows + 1, row));
    app->menu.focus = app->menu.count - (row_start(gallery, gallery->plan->rows) - tile);
}

/* NO_ITEM if the focus is on something else. */
static int focused_tile(const App *app)
{
    const MenuItem *const item = &app->menu.items[app->menu.focus];
    return item->choose == gallery_of(app)->plan->choose ? item->value : NO_ITEM;
}

static void turn_page(App *app, int way)
{
    const Gallery *const gallery = gallery_of(app);
    scroll_to(app, gallery->top_row + way * gallery->plan->rows);
}

void gallery_list(const App *app, Menu *menu)
{
    Gallery *const gallery = gallery_of(app);
    if (last_top_row(gallery) > 0) {
        menu_add(menu, UP_BUTTON, "Up", turn_page, -1)->drawn_by_screen = true;
        menu_add(menu, DOWN_BUTTON, "Down", turn_page, 1)->drawn_by_screen = true;
    }
    for (int i = row_start(gallery, 0); i < row_start(gallery, gallery->plan->rows); i++) {
        menu_add(menu, tile_box(gallery, i), gallery_tile(gallery, i)->title, gallery->plan->choose,
                 i)
            ->drawn_by_screen = true;
    }
}

bool gallery_steer(App *app, Point direction)
{
    const Gallery *const gallery = gallery_of(app);
    const int tile = focused_tile(app);
    const int row = tile / gallery->plan->columns + direction.y;
    if (tile == NO_ITEM || direction.y == 0 || row < 0 || last_top_row(gallery) == 0) {
        return false;
    }
    if (row < row_count(gallery)) {
        gallery_focus_on(app, tile + direction.y * gallery->plan->columns);
        app_sound(app, "ui_move");
    }
    return true;
}

static bool drag_thumb(App *app, DeviceEvent event)
{
    Gallery *const gallery = gallery_of(app);
    if (event.kind == DEVICE_MOUSE_BUTTON) {
        gallery->is_dragged =
            event.down && event.code == MOUSE_LEFT && box_contains(TRACK, event.position);
    }
    if (gallery->is_dragged) {
        const int rows_down = (event.position.y - TRACK.y) * (last_top_row(gallery) + 1) / TRACK.h;
        scroll_to(app, rows_down);
    }
    return gallery->is_dragged;
}

FingerUse gallery_finger_use(const App *app, NearMiss *miss)
{
    (void)app;
    return near_miss_offer(miss, TRACK) ? FINGER_DRAGS : FINGER_TAPS;
}

/* How many pages a key or a trigger turns. */
static int pages_asked(const Gallery *gallery, DeviceEvent event)
{
    const int code = event.down ? event.code : -1;
    if (event.kind == DEVICE_PAD_BUTTON) {
        return (code == PAD_RIGHT_TRIGGER) - (code == PAD_LEFT_TRIGGER);
    }
    const int to_an_end = ((code == KEY_END) - (code == KEY_HOME)) * row_count(gallery);
    return event.kind == DEVICE_KEY ? (code == KEY_PAGE_DOWN) - (code == KEY_PAGE_UP) + to_an_end
                                    : 0;
}

bool gallery_handle(App *app, DeviceEvent event)
{
    const Gallery *const gallery = gallery_of(app);
    if (event.kind == DEVICE_MOUSE_BUTTON || event.kind == DEVICE_MOUSE_MOVE) {
        return drag_thumb(app, event);
    }
    if (event.kind == DEVICE_MOUSE_WHEEL) {
        scroll_to(app, gallery->top_row - event.code);
        return true;
    }
    const int pages = pages_asked(gallery, event);
    if (pages != 0) {
        const int from = max_int(focused_tile(app), row_start(gallery, 0));
        turn_page(app, pages);
        gallery_focus_on(app, from + pages * gallery->plan->rows * gallery->plan->columns);
    }
    return pages != 0;
}

/* A preview may need pictures that are not loaded yet, and a frame has time for only a few. */
static void develop_one_tile(Gallery *gallery)
{
    for (int i = row_start(gallery, 0); i < row_start(gallery, gallery->plan->rows); i++) {
        Tile *const tile = gallery_tile(gallery, i);
        if (!tile->is_developed) {
            tile->is_developed = true;
            return;
        }
    }
}

void gallery_tick(App *app)
{
    Gallery *const gallery = gallery_of(app);
    gallery->lag = fabsf(gallery->lag) > LEAST_LAG ? gallery->lag * LAG_KEPT : 0.0f;
    develop_one_tile(gallery);
}

static void draw_arrow_button(const MenuItem *item, bool focused, DrawList *list)
{
    const Vec2 center = box_center(item->box);
    const Vec2 tip = {center.x, center.y - 2.0f + 5.0f * (float)item->value};
    panel_button(list, item->box, "", focused);
    for (int side = -1; side <= 1; side += 2) {
        draw_line(list, tip, (Vec2){tip.x + 9.0f * (float)side, tip.y - 9.0f * (float)item->value},
                  4.0f, focused ? COLOR_INK : COLOR_CREAM);
    }
}

static void draw_scroll_bar(const App *app, float lag, DrawList *list)
{
    const Gallery *const gallery = gallery_of(app);
    const Box track = box_around(box_center(TRACK), TRACK_WIDTH, TRACK.h);
    const int height = max_int(track.h * gallery->plan->rows / row_count(gallery), SHORTEST_THUMB);
    const float share =
        clamp_float(((float)gallery->top_row - lag) / (float)last_top_row(gallery), 0.0f, 1.0f);
    const int y = track.y + round_to_int(share * (float)(track.h - height));
    draw_box(list, track, TRACK_WIDTH, COLOR_MIDNIGHT);
    draw_box(list, (Box){track.x, y, track.w, height}, TRACK_WIDTH,
             gallery->is_dragged ? COLOR_HONEY : COLOR_LAVENDER);
    for (int i = 0; i < app->menu.count; i++) {
        if (app->menu.items[i].choose == turn_page) {
            draw_arrow_button(&app->menu.items[i], i == app->menu.focus, list);
        }
    }
}

void gallery_draw(const App *app, const Look *look, DrawList *list)
{
    Gallery *const gallery = gallery_of(app);
    const float lag = gallery->lag * lerp(1.0f, LAG_KEPT, look->blend);
    const int slide = round_to_int(lag * (float)row_pitch(gallery));
    const View whole = list->view;
    list->view.clip = GALLERY_AREA;
    list->view.clip.y += round_to_int(whole.offset.y);
    list->view.offset.y += (float)slide;
    const int end = row_start(gallery, gallery->plan->rows + (slide < 0));
    for (int i = row_start(gallery, -(slide > 0)); i < end; i++) {
        tile_draw(gallery_tile(gallery, i), tile_box(gallery, i), i == focused_tile(app), list);
    }
    list->view = whole;
    if (last_top_row(gallery) > 0) {
        draw_scroll_bar(app, lag, list);
    }
}

void gallery_draw_empty(DrawList *list, const char *heading, const char *advice)
{
    const Box room = {GALLERY_AREA.x + 8, UP_BUTTON.y, box_right(TRACK) - GALLERY_AREA.x - 12,
                      box_bottom(DOWN_BUTTON) - UP_BUTTON.y};
    const Vec2 middle = box_center(room);
    TextStyle style = {.size = 34.0f,
                       .color = COLOR_CREAM,
                       .align = ALIGN_CENTER,
                       .width = (float)room.w - 200.0f,
                       .wraps = true};
    draw_box(list, room, 24.0f, COLOR_MIDNIGHT);
    page_draw_fitted(list, &WORKSHOP_CARD, 0, (Vec2){middle.x, middle.y - 90.0f}, 230.0f);
    draw_text(list, (Vec2){middle.x, middle.y + 70.0f}, style, heading);
    style.size = 22.0f;
    style.color = COLOR_MIST;
    draw_text(list, (Vec2){middle.x, middle.y + 140.0f}, style, advice);
}
