/* Takes the player's stars, games and packs out as one file, or brings such a file in. */
#include "app/screens/card.h"
#include "app/screens/page.h"
#include "app/transfer.h"
#include "app/workshop/icons.h"
#include "core/array.h"
#include "draw/panel.h"

static const Box CARD = {110, 44, 1060, 612};
static const Box EXPORT_PANEL = {146, 140, 988, 226};
static const Box IMPORT_PANEL = {146, 378, 988, 182};

enum {
    INSET = 24,
    PICTURE_WIDTH = 230,
    BUTTON_WIDTH = 230,
    BUTTON_HEIGHT = 52,
    MAX_BACKUPS_A_DAY = 999,
};

/* The state is where the latest export went. */
static TextBuffer *saved_path(const App *app)
{
    return app_state(app);
}

static void free_path(void *path)
{
    text_free(path);
}

/* The caller releases the name. */
static bool claim_new_name(Disk disk, const char *date, TextBuffer *name, Problem *problem)
{
    for (int number = 1; number <= MAX_BACKUPS_A_DAY; number++) {
        text_free(name);
        text_printf(name, "backups/bumper-bears-%s-%d.txt", date, number);
        if (!disk.claim(disk.context, name->bytes)) {
            continue;
        }
        TextBuffer unused = {0};
        const DiskResult found = disk.read(disk.context, name->bytes, 0, &unused, problem);
        text_free(&unused);
        if (found == DISK_MISSING) {
            return true;
        }
        disk.release(disk.context, name->bytes);
    }
    return problem_set(problem, 0, "no name is free in the backups folder");
}

static bool save_in_folder(App *app, const char *date, Text file, Problem *problem)
{
    const Disk disk = app->host.disk;
    if (disk.write == NULL) {
        return problem_set(problem, 0, "no files are kept in this run");
    }
    TextBuffer name = {0};
    bool saved = false;
    if (claim_new_name(disk, date, &name, problem)) {
        saved = disk.write(disk.context, name.bytes, file, problem);
        disk.release(disk.context, name.bytes);
    }
    text_free(saved_path(app));
    if (saved && (disk.locate == NULL || !disk.locate(disk.context, name.bytes, saved_path(app)))) {
        text_append(saved_path(app), text_in(&name));
    }
    text_free(&name);
    return saved;
}

static void export(App *app, int unused)
{
    (void)unused;
    char date[DATE_TEXT_SIZE];
    date_to_text(app->host.today(app->host.context), date);
    Problem news;
    Problem problem;
    TextBuffer file = transfer_export(app, &news);
    bool is_out = true;
    if (app->host.browser != NULL) {
        TextBuffer name = {0};
        text_printf(&name, "bumper-bears-%s.txt", date);
        app->host.browser->download(name.bytes, text_in(&file));
        text_free(&name);
    } else if (!save_in_folder(app, date, text_in(&file), &problem)) {
        is_out = problem_set(&news, 0, "Could not export (%s).", problem.cause);
    }
    banner_show(&app->banner, news.cause, !is_out);
    text_free(&file);
}

static void copy_path(App *app, int unused)
{
    (void)unused;
    app_copy_path(app, saved_path(app)->bytes);
}

static void pick_file(App *app, int unused)
{
    (void)unused;
    app->host.browser->pick_file();
}

static Box button_in(Box panel, int row)
{
    return (Box){box_right(panel) - INSET - BUTTON_WIDTH, panel.y + 52 + 62 * row, BUTTON_WIDTH,
                 BUTTON_HEIGHT};
}

static void list_items(const App *app, Menu *menu)
{
    menu_add(menu, button_in(EXPORT_PANEL, 0), "Export", export, 0);
    if (saved_path(app)->size > 0) {
        menu_add(menu, button_in(EXPORT_PANEL, 1), "Copy its path", copy_path, 0);
    }
    if (app->host.browser != NULL) {
        menu_add(menu, button_in(IMPORT_PANEL, 0), "Choose a file", pick_file, 0);
    }
    page_add_back(menu, CARD);
}

/* Returns the middle of the room that it leaves for a picture. */
static Vec2 draw_panel(Box panel, const char *heading, const char *advice, DrawList *list)
{
    const float x = (float)(panel.x + PICTURE_WIDTH);
    const float width = (float)(panel.w - PICTURE_WIDTH - 2 * INSET - BUTTON_WIDTH);
    panel_pill(list, panel);
    draw_text(list, (Vec2){x, (float)panel.y + 38.0f},
              (TextStyle){.size = 30.0f, .color = COLOR_CREAM}, heading);
    draw_text(list, (Vec2){x, (float)panel.y + 110.0f},
              (TextStyle){.size = 22.0f, .color = COLOR_MIST, .width = width, .wraps = true},
              advice);
    return box_center((Box){panel.x, panel.y, PICTURE_WIDTH, panel.h});
}

/* A heap of what goes in the file. */
static void draw_belongings(Vec2 center, DrawList *list)
{
    const Image heap[] = {
        {&WORKSHOP_CARD, .center = {-36, -28}, .size = {112, 112}, .degrees = -12},
        {&TROPHIES_CARD, .center = {36, -6}, .size = {112, 112}, .degrees = 10},
        {&PICTURE_STAR, 1, .center = {-40, 50}, .size = {80, 80}, .degrees = -8},
        {&PICTURE_STAR, 1, .center = {20, 68}, .size = {52, 52}, .degrees = 14},
    };
    for (int i = 0; i < COUNT_OF(heap); i++) {
        Image image = heap[i];
        image.center = vec2_add(center, image.center);
        draw_image(list, image);
    }
}

static void draw_export(const App *app, DrawList *list)
{
    const Vec2 picture =
        draw_panel(EXPORT_PANEL, "Take it all with you",
                   "One file holds your stars, scores, trophies, replays, suspended games and "
                   "packs. It opens in a browser or on any computer.",
                   list);
    draw_belongings(picture, list);
    const Vec2 foot = {(float)(EXPORT_PANEL.x + PICTURE_WIDTH),
                       (float)box_bottom(EXPORT_PANEL) - 32.0f};
    TextStyle style = {.size = 21.0f,
                       .color = COLOR_MINT,
                       .width = (float)(EXPORT_PANEL.w - PICTURE_WIDTH - INSET)};
    if (app->host.browser != NULL) {
        draw_text(list, foot, style,
                  "Clearing this browser's data clears your stars too, so keep a backup.");
    } else if (saved_path(app)->size > 0) {
        style.size = 17.0f;
        style.font = FONT_MONO;
        draw_text(list, foot, style, saved_path(app)->bytes);
    }
}

/* Only a browser has a button to pick a file with. */
static void draw_import(const App *app, DrawList *list)
{
    const Vec2 picture = draw_panel(IMPORT_PANEL, "Bring it back",
                                    "A backup adds to what you have here. Where both have a result "
                                    "for the same level, the better one is kept.",
                                    list);
    page_draw_fitted(list, &PORTRAIT, MOOD_CHEERING, picture, 164.0f);
    const bool has_button = app->host.browser != NULL;
    const Vec2 below_button = {box_center(button_in(IMPORT_PANEL, 0)).x,
                               (float)IMPORT_PANEL.y + 132.0f};
    const TextStyle style = {.size = 21.0f,
                             .color = COLOR_MINT,
                             .align = ALIGN_CENTER,
                             .width = BUTTON_WIDTH,
                             .wraps = true};
    if (!has_button) {
        page_draw_fitted(list, &WORKSHOP_ICONS, ICON_SHARE, vec2_add(below_button, (Vec2){0, -68}),
                         64.0f);
        draw_text(list, below_button, style, "Drop the file\non this window");
    } else if (app->devices.in_use != USING_FINGERS) {
        draw_text(list, below_button, style, "or drop it here");
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    page_draw(app, look, CARD, "Backup", list);
    draw_export(app, list);
    draw_import(app, list);
    menu_draw(&app->menu, list);
}

const Screen BACKUP_SCREEN = {.name = "backup",
                              .state_size = sizeof(TextBuffer),
                              .close = free_path,
                              .list_items = list_items,
                              .back = app_go_back,
                              .draw = draw};
