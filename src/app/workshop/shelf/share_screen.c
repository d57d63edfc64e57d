/* The two ways to give the open pack to a friend: as text, and as the one file that it is. */
#include "app/workshop/shelf/shelf_page.h"
#include "core/array.h"

static const Box CARD = {190, 90, 900, 520};
static const Box TEXT_PANEL = {226, 190, 828, 130};
static const Box FILE_PANEL = {226, 334, 828, 176};

enum {
    INSET = 24,
    BUTTON_WIDTH = 250,
    BUTTON_HEIGHT = 52,
};

static void copy(App *app, const char *text, const char *news)
{
    const bool copied =
        app->host.set_clipboard != NULL && app->host.set_clipboard(app->host.context, text);
    banner_note(&app->banner, copied ? news : "The clipboard would not take it.", !copied);
}

static void copy_text(App *app, int unused)
{
    (void)unused;
    copy(app, app->pack.text.bytes, "Copied. Paste it into a message to a friend.");
}

/* The screen's state is the file's path. */
static const char *file_path(const App *app)
{
    return ((const TextBuffer *)app_state(app))->bytes;
}

static void find_path(App *app)
{
    shelf_page_locate(app, app->pack.path.bytes, app_state(app));
}

static void free_path(void *path)
{
    text_free(path);
}

static void copy_path(App *app, int unused)
{
    (void)unused;
    copy(app, file_path(app), "Copied. Paste it wherever you are asked for a file.");
}

static const Action ACTIONS[] = {
    {"Copy as text", ICON_COPY, .choose = copy_text},
    {"Copy its path", ICON_SHARE, .choose = copy_path},
};

static Box button_in(Box panel)
{
    return (Box){box_right(panel) - INSET - BUTTON_WIDTH, panel.y + 38, BUTTON_WIDTH,
                 BUTTON_HEIGHT};
}

static void list_items(const App *app, Menu *menu)
{
    (void)app;
    shelf_page_add(menu, button_in(TEXT_PANEL), &ACTIONS[0]);
    shelf_page_add(menu, button_in(FILE_PANEL), &ACTIONS[1]);
    page_add_back(menu, CARD);
}

static void draw_way(Box panel, const char *heading, const char *advice, DrawList *list)
{
    const float x = (float)(panel.x + INSET);
    const float width = (float)(panel.w - 3 * INSET - BUTTON_WIDTH);
    draw_box(list, panel, 18.0f, COLOR_MIDNIGHT);
    draw_text(list, (Vec2){x, (float)panel.y + 32.0f},
              (TextStyle){.size = 27.0f, .color = COLOR_CREAM}, heading);
    draw_text(list, (Vec2){x, (float)panel.y + 82.0f},
              (TextStyle){.size = 20.0f, .color = COLOR_MIST, .width = width, .wraps = true},
              advice);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "Share this pack", list);
    draw_way(TEXT_PANEL, "In a message",
             "Your friend copies the message, and chooses Paste a pack in their Workshop.", list);
    draw_way(FILE_PANEL, "As a file",
             "The whole pack is this one file. Your friend drops it on the game's window.", list);
    const TextStyle style = {.size = 17.0f,
                             .color = COLOR_MINT,
                             .font = FONT_MONO,
                             .width = (float)(FILE_PANEL.w - 2 * INSET)};
    draw_text(list, (Vec2){(float)(FILE_PANEL.x + INSET), (float)box_bottom(FILE_PANEL) - 34.0f},
              style, file_path(app));
    shelf_page_draw_actions(&app->menu, ACTIONS, COUNT_OF(ACTIONS), list);
    menu_draw(&app->menu, list);
}

const Screen SHARE_SCREEN = {.name = "share",
                             .state_size = sizeof(TextBuffer),
                             .open = find_path,
                             .close = free_path,
                             .list_items = list_items,
                             .back = app_go_back,
                             .draw = draw};
