/* Asks before deleting a level of the open pack, or the whole of it. */
#include "app/screens/card.h"
#include "app/screens/page.h"
#include "app/workshop/preview.h"

static const Box CARD = {330, 120, 620, 480};
static const Box PICTURE = {512, 222, 256, 144};
static const Box KEEP_BUTTON = {380, 510, 250, 54};
static const Box DELETE_BUTTON = {650, 510, 250, 54};

static bool is_whole_pack(const App *app)
{
    return app_subject(app)->number == NO_ITEM;
}

static void read_level(App *app)
{
    Problem unused;
    if (open_pack_count(&app->pack) > 0) {
        preview_read(app_state(app), app->pack.game,
                     open_pack_level(&app->pack, max_int(app_subject(app)->number, 0)), &unused);
    }
}

static void close_preview(void *preview)
{
    preview_free(preview);
}

/* A pack that never had a level is not on the shelf. */
static void delete_pack(App *app)
{
    char path[PACK_PATH_SIZE];
    text_copy(path, sizeof path, app->pack.path.size > 0 ? app->pack.path.bytes : "");
    app_go_back(app, 0);
    app_go_back(app, 0); /* the shelf closes the pack, unless it cannot be saved */
    const int index = pack_shelf_find(&app->shelf, path);
    Problem problem;
    if (index >= 0 && app->pack.shelf == NULL) {
        banner_report(&app->banner, pack_shelf_remove(&app->shelf, index, &problem), &problem);
    }
}

static void confirm(App *app, int index)
{
    if (is_whole_pack(app)) {
        delete_pack(app);
        return;
    }
    Problem problem;
    banner_report(&app->banner, open_pack_remove_level(&app->pack, index, &problem), &problem);
    app->pack_focus.level = index + 1;
    app_go_back(app, 0);
}

/* The safe answer has the focus. */
static void list_items(const App *app, Menu *menu)
{
    menu_add(menu, KEEP_BUTTON, "Keep it", app_go_back, 0);
    menu_add(menu, DELETE_BUTTON, "Yes, delete it", confirm, app_subject(app)->number);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Preview *const preview = app_state(app);
    const float x = box_center(CARD).x;
    TextStyle style = {
        .size = 28.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = (float)CARD.w - 80.0f};
    page_draw(app, look, CARD,
              is_whole_pack(app) ? "Delete this whole pack?" : "Delete this level?", list);
    if (open_pack_count(&app->pack) > 0) {
        preview_draw(preview, PICTURE, COLOR_LAVENDER, list);
    } else {
        draw_image(list, (Image){&PORTRAIT, MOOD_SAD, .center = box_center(PICTURE)});
    }
    draw_text(list, (Vec2){x, (float)box_bottom(PICTURE) + 44.0f}, style,
              is_whole_pack(app) ? app->pack.pack.head.title : preview_name(preview));
    style.size = 20.0f;
    style.color = COLOR_MIST;
    draw_text(list, (Vec2){x, (float)KEEP_BUTTON.y - 46.0f}, style,
              "Undo delete will bring it back.");
    menu_draw(&app->menu, list);
}

const Screen DELETE_SCREEN = {.name = "delete",
                              .state_size = sizeof(Preview),
                              .open = read_level,
                              .close = close_preview,
                              .list_items = list_items,
                              .back = app_go_back,
                              .draw = draw};
