/* The two ways to give the open pack to a friend: as text, and as the one file that it is. */
#include "app/workshop/preview.h"
#include "app/workshop/shelf/making.h"
#include "app/workshop/shelf/shelf_page.h"
#include "core/array.h"

static const Box CARD = {190, 24, 900, 640};
static const Box NAME_PANEL = {226, 116, 828, 130};
static const Box TEXT_PANEL = {226, 256, 828, 124};
static const Box FILE_PANEL = {226, 390, 828, 156};
static const Box TITLE_BUTTON = {780, 128, 250, 48};
static const Box AUTHOR_BUTTON = {780, 186, 250, 48};
static const float WARNING_Y = 566.0f;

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
    copy(app, file_path(app), "Copied. Paste it wherever you are asked for a file.");
}

static const Action ACTIONS[] = {
    {"Copy as text", ICON_COPY, .choose = copy_text},
    {"Copy its path", ICON_SHARE, .choose = copy_path},
    {"Title", ICON_EDIT, making_ask_for_name, true},
    {"Author", ICON_EDIT, making_ask_for_name, false},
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
    shelf_page_add(menu, TITLE_BUTTON, &ACTIONS[2]);
    shelf_page_add(menu, AUTHOR_BUTTON, &ACTIONS[3]);
    page_add_back(menu, CARD);
}

static void draw_way(Box panel, const char *heading, const char *advice, DrawList *list)
{
    const float x = (float)(panel.x + INSET);
    const float width = (float)(panel.w - 3 * INSET - BUTTON_WIDTH);
    draw_box(list, panel, 18.0f, COLOR_MIDNIGHT);
    draw_text(list, (Vec2){x, (float)panel.y + 32.0f},
              (TextStyle){.size = 27.0f, .color = COLOR_CREAM, .width = width}, heading);
    draw_text(list, (Vec2){x, (float)panel.y + 82.0f},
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

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "Share this pack", list);
    draw_names(&app->pack.pack.head, list);
    draw_warning(app_state(app), list);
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
