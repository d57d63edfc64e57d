/* The ways to give the open pack to a friend: as text, as a file, and in a browser as a link. */
#include <string.h>

#include "app/workshop/preview.h"
#include "app/workshop/shelf/making.h"
#include "app/workshop/shelf/shelf_page.h"
#include "core/array.h"

static const Box CARD = {190, 24, 900, 640};
static const Box NAME_PANEL = {226, 116, 828, 130};
static const Box TEXT_PANEL = {226, 256, 828, 124};
static const Box FILE_PANEL = {226, 390, 828, 156};
static const Box BROWSER_PANELS[] = {{226, 256, 828, 92}, {226, 356, 828, 92}, {226, 456, 828, 92}};
static const Box TITLE_BUTTON = {780, 128, 250, 48};
static const Box AUTHOR_BUTTON = {780, 186, 250, 48};
static const float WARNING_Y = 566.0f;

enum {
    INSET = 24,
    BUTTON_WIDTH = 250,
    BUTTON_HEIGHT = 52,
};

static void copy_text(App *app, int unused)
{
    (void)unused;
    app_copy_message(app, app->pack.text.bytes);
}

typedef struct {
    TextBuffer path;
    int first_unfinished; /* from 1, or 0 if every level can be played */
} Parcel;

static const char *file_path(const App *app)
{
    return ((const Parcel *)app_state(app))->path.bytes;
}

static void inspect(App *app)
{
    Parcel *const parcel = app_state(app);
    shelf_page_locate(app, app->pack.path.bytes, &parcel->path);
    for (int i = 0; i < open_pack_count(&app->pack) && parcel->first_unfinished == 0; i++) {
        Preview preview = {0};
        Problem unused;
        if (!preview_read(&preview, app->pack.game, open_pack_level(&app->pack, i), &unused)) {
            parcel->first_unfinished = i + 1;
        }
        preview_free(&preview);
    }
}

static void free_path(void *parcel)
{
    text_free(&((Parcel *)parcel)->path);
}

static void copy_path(App *app, int unused)
{
    (void)unused;
    app_copy_path(app, file_path(app));
}

static void copy_link(App *app, int unused)
{
    (void)unused;
    app->host.browser->copy_link(text_in(&app->pack.text));
}

static void download(App *app, int unused)
{
    (void)unused;
    const char *const slash = strrchr(app->pack.path.bytes, '/');
    app->host.browser->download(slash != NULL ? slash + 1 : app->pack.path.bytes,
                                text_in(&app->pack.text));
    banner_note(&app->banner, "Look for it among your downloads.", false);
}

enum {
    COPY_LINK, /* a browser has these three, in this order */
    COPY_TEXT,
    DOWNLOAD,
    COPY_PATH,
    RETITLE,
    SIGN,
};

static const Action ACTIONS[] = {
    [COPY_LINK] = {"Copy a link", ICON_SHARE, .choose = copy_link},
    [COPY_TEXT] = {"Copy as text", ICON_COPY, .choose = copy_text},
    [DOWNLOAD] = {"Download", ICON_PASTE, .choose = download},
    [COPY_PATH] = {"Copy its path", ICON_SHARE, .choose = copy_path},
    [RETITLE] = {"Title", ICON_EDIT, making_ask_for_name, true},
    [SIGN] = {"Author", ICON_EDIT, making_ask_for_name, false},
};

static Box button_in(Box panel)
{
    return (Box){box_right(panel) - INSET - BUTTON_WIDTH,
                 panel.y + min_int(38, (panel.h - BUTTON_HEIGHT) / 2), BUTTON_WIDTH, BUTTON_HEIGHT};
}

static void list_items(const App *app, Menu *menu)
{
    if (app->host.browser != NULL) {
        for (int i = COPY_LINK; i <= DOWNLOAD; i++) {
            shelf_page_add(menu, button_in(BROWSER_PANELS[i]), &ACTIONS[i]);
        }
    } else {
        shelf_page_add(menu, button_in(TEXT_PANEL), &ACTIONS[COPY_TEXT]);
        shelf_page_add(menu, button_in(FILE_PANEL), &ACTIONS[COPY_PATH]);
    }
    shelf_page_add(menu, TITLE_BUTTON, &ACTIONS[RETITLE]);
    shelf_page_add(menu, AUTHOR_BUTTON, &ACTIONS[SIGN]);
    page_add_back(menu, CARD);
}

static void draw_way(Box panel, const char *heading, const char *advice, DrawList *list)
{
    const float x = (float)(panel.x + INSET);
    const float width = (float)(panel.w - 3 * INSET - BUTTON_WIDTH);
    draw_box(list, panel, 18.0f, COLOR_MIDNIGHT);
    draw_text(list, (Vec2){x, (float)panel.y + 32.0f},
              (TextStyle){.size = 27.0f, .color = COLOR_CREAM, .width = width}, heading);
    draw_text(list, (Vec2){x, (float)min_int(panel.y + 82, box_bottom(panel) - 26)},
              (TextStyle){.size = 20.0f, .color = COLOR_MIST, .width = width, .wraps = true},
              advice);
}

static const char *naming_advice(const PackHead *head)
{
    if (making_has_default_title(head)) {
        return making_has_default_author(head)
                   ? "Give it a title and your name first, so your friend can tell it from their "
                     "own."
                   : "Give it a title first, so your friend can tell it from their own.";
    }
    return making_has_default_author(head)
               ? "Put your name to it, so your friend knows who made it."
               : "This is how it will look on your friend's shelf.";
}

static void draw_names(const PackHead *head, DrawList *list)
{
    TextBuffer names = {0};
    text_printf(&names, "%s%s%s", head->title, head->author[0] != '\0' ? ", by " : "",
                head->author);
    draw_way(NAME_PANEL, names.bytes, naming_advice(head), list);
    text_free(&names);
}

static void draw_warning(const Parcel *parcel, DrawList *list)
{
    const TextStyle style = {.size = 20.0f, .color = COLOR_ROSE, .align = ALIGN_CENTER};
    if (parcel->first_unfinished > 0) {
        draw_textf(list, (Vec2){box_center(CARD).x, WARNING_Y}, style,
                   "Level %d is unfinished, so your friend cannot play it yet.",
                   parcel->first_unfinished);
    }
}

static void draw_browser_ways(DrawList *list)
{
    draw_way(BROWSER_PANELS[COPY_LINK], "As a link", "Your friend opens it, and plays.", list);
    draw_way(BROWSER_PANELS[COPY_TEXT], "In a message",
             "Your friend chooses Paste a pack in their Workshop.", list);
    draw_way(BROWSER_PANELS[DOWNLOAD], "As a file", "Your friend drops it on the game's window.",
             list);
}

static void draw_desktop_ways(const App *app, DrawList *list)
{
    draw_way(TEXT_PANEL, "In a message",
             "Your friend copies the message, and chooses Paste a pack in their Workshop.", list);
    draw_way(FILE_PANEL, "As a file",
             "The whole pack is this one file. Your friend drops it on the game's window.", list);
    const TextStyle style = {.size = 17.0f,
                             .color = COLOR_MINT,
                             .font = FONT_MONO,
                             .width = (float)(FILE_PANEL.w - 2 * INSET)};
    draw_text(list, (Vec2){(float)(FILE_PANEL.x + INSET), (float)box_bottom(FILE_PANEL) - 24.0f},
              style, file_path(app));
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "Share this pack", list);
    draw_names(&app->pack.pack.head, list);
    draw_warning(app_state(app), list);
    if (app->host.browser != NULL) {
        draw_browser_ways(list);
    } else {
        draw_desktop_ways(app, list);
    }
    shelf_page_draw_actions(&app->menu, ACTIONS, COUNT_OF(ACTIONS), list);
    menu_draw(&app->menu, list);
}

const Screen SHARE_SCREEN = {.name = "share",
                             .state_size = sizeof(Parcel),
                             .open = inspect,
                             .close = free_path,
                             .list_items = list_items,
                             .back = app_go_back,
                             .draw = draw};
