/* Takes the player's stars, games and packs out as one file, or brings such a file in. */
#include "app/screens/page.h"
#include "app/transfer.h"

static const Box CARD = {190, 70, 900, 560};
static const Box EXPORT_PANEL = {226, 170, 828, 196};
static const Box IMPORT_PANEL = {226, 378, 828, 150};

enum {
    INSET = 24,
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
    return (Box){box_right(panel) - INSET - BUTTON_WIDTH, panel.y + 28 + 62 * row, BUTTON_WIDTH,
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

static void draw_panel(Box panel, const char *heading, const char *advice, DrawList *list)
{
    const float x = (float)(panel.x + INSET);
    const float width = (float)(panel.w - 3 * INSET - BUTTON_WIDTH);
    draw_box(list, panel, 18.0f, COLOR_MIDNIGHT);
    draw_text(list, (Vec2){x, (float)panel.y + 34.0f},
              (TextStyle){.size = 27.0f, .color = COLOR_CREAM}, heading);
    draw_text(list, (Vec2){x, (float)panel.y + 96.0f},
              (TextStyle){.size = 20.0f, .color = COLOR_MIST, .width = width, .wraps = true},
              advice);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const bool is_browser = app->host.browser != NULL;
    page_draw(app, look, CARD, "Backup", list);
    draw_panel(EXPORT_PANEL, "Take it all with you",
               "One file holds your stars, scores, trophies, replays, suspended games and packs. "
               "It opens in a browser or on any computer.",
               list);
    draw_panel(IMPORT_PANEL, "Bring it back",
               "Drop a backup on this window. It adds to what you have here, and the better of "
               "two results is kept.",
               list);
    const Vec2 foot = {(float)(EXPORT_PANEL.x + INSET), (float)box_bottom(EXPORT_PANEL) - 28.0f};
    const float width = (float)(EXPORT_PANEL.w - 2 * INSET);
    if (is_browser) {
        draw_text(list, foot, (TextStyle){.size = 20.0f, .color = COLOR_MINT, .width = width},
                  "Clearing this browser's data clears your stars too, so keep a backup.");
    } else if (saved_path(app)->size > 0) {
        draw_text(
            list, foot,
            (TextStyle){.size = 17.0f, .color = COLOR_MINT, .font = FONT_MONO, .width = width},
            saved_path(app)->bytes);
    }
    menu_draw(&app->menu, list);
}

const Screen BACKUP_SCREEN = {.name = "backup",
                              .state_size = sizeof(TextBuffer),
                              .close = free_path,
                              .list_items = list_items,
                              .back = app_go_back,
                              .draw = draw};
