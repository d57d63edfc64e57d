/* High scores: a page for each score table, and one for each chapter's best on every level. */
#include "app/screens/card.h"
#include "app/screens/page.h"
#include "app/screens/screens.h"

enum {
    ROWS_Y = 170,
    ROWS_HEIGHT = 400,
};

typedef struct {
    const Mode *mode;
    int chapter;
    int row_count;
} Sheet;

static int sheets_of(const Mode *mode)
{
    return mode->is_unscored ? 0 : max_int(mode->chapter_count, 1);
}

static int sheet_count(const Game *game)
{
    int count = 0;
    for (int i = 0; i < game->mode_count; i++) {
        count += sheets_of(&game->modes[i]);
    }
    return count;
}

static Sheet sheet_shown(const App *app)
{
    Sheet sheet = {.mode = app->chosen_game->modes, .chapter = app->page};
    while (sheet.chapter >= sheets_of(sheet.mode)) {
        sheet.chapter -= sheets_of(sheet.mode);
        sheet.mode++;
    }
    sheet.row_count = sheet.mode->chapter_count > 0 ? mode_chapter_length(sheet.mode) : TABLE_ROWS;
    return sheet;
}

/* The level of this row, or its place in the table. */
static int row_number(Sheet sheet, int row)
{
    return sheet.chapter * sheet.row_count + row + 1;
}

static const Record *record_in(const App *app, int row)
{
    const Sheet sheet = sheet_shown(app);
    const Progress *const progress = &app->store.progress;
    return sheet.mode->chapter_count > 0
               ? progress_level(progress, app->chosen_game, sheet.mode, row_number(sheet, row))
               : progress_table_row(progress, app->chosen_game, sheet.mode, row);
}

static Box row_box(Sheet sheet, int row)
{
    const int pitch = ROWS_HEIGHT / max_int(sheet.row_count, TABLE_ROWS);
    return (Box){PAGE.x + 36, ROWS_Y + row * pitch, PAGE.w - 72, pitch - 4};
}

static void watch(App *app, int row)
{
    TextBuffer file = {0};
    PlayOrder order;
    Problem problem;
    if (!store_read_replay(&app->store, record_in(app, row)->replay, &file, &problem)) {
        banner_show(&app->banner, problem.cause, true);
    } else if (!play_order_from_replay(text_in(&file), &order, &problem) ||
               !app_play(app, order, &problem)) {
        problem_in_file(&problem, "The replay is damaged");
        banner_show(&app->banner, problem.cause, true);
    }
    text_free(&file);
}

static void list_items(const App *app, Menu *menu)
{
    const Sheet sheet = sheet_shown(app);
    for (int row = 0; row < sheet.row_count; row++) {
        const Record *const record = record_in(app, row);
        const Box box = row_box(sheet, row);
        if (record != NULL && record->replay != 0) {
            menu_add(menu, (Box){box_right(box) - 132, box.y + 3, 124, box.h - 4}, "Watch", watch,
                     row);
        }
    }
    page_add_back(menu, PAGE);
    page_add_turning(menu, PAGE, app, sheet_count(app->chosen_game));
}

static void draw_row(Sheet sheet, int row, const Record *record, DrawList *list)
{
    const Box box = row_box(sheet, row);
    const float x = (float)box.x;
    const float y = box_center(box).y - 1.0f;
    const bool is_level = sheet.mode->chapter_count > 0;
    TextStyle style = {
        .size = 23.0f, .color = record != NULL ? COLOR_CREAM : COLOR_LAVENDER, .width = 270.0f};
    draw_box(list, box, 12.0f, COLOR_MIDNIGHT);
    draw_textf(list, (Vec2){x + 20.0f, y}, style, is_level ? "Level %d" : "%d.",
               row_number(sheet, row));
    if (record == NULL) {
        return;
    }
    if (is_level) {
        page_draw_stars(list, (Vec2){x + 220.0f, y + 1.0f}, 32.0f, record->stars);
    } else {
        draw_text(list, (Vec2){x + 70.0f, y}, style, record->name);
    }
    char date[DATE_TEXT_SIZE];
    date_to_text(record->date, date);
    style = (TextStyle){.size = 25.0f, .color = COLOR_HONEY, .align = ALIGN_RIGHT};
    draw_textf(list, (Vec2){x + 500.0f, y}, style, "%d", record->score);
    style = (TextStyle){.size = 19.0f, .color = COLOR_MIST};
    if (record->game_speed < FULL_SPEED) {
        draw_textf(list, (Vec2){x + 524.0f, y}, style, "at %d%% speed", record->game_speed);
    }
    draw_text(list, (Vec2){x + 730.0f, y}, style, date);
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Sheet sheet = sheet_shown(app);
    const float middle = box_center(PAGE).x;
    const TextStyle style = {.size = 25.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER};
    const bool has_chapters = sheet.mode->chapter_count > 0;
    page_draw(app, look, PAGE, "High scores", list);
    page_draw_fitted(list, &PORTRAIT, MOOD_CHEERING,
                     (Vec2){(float)PAGE.x + 110.0f, (float)PAGE.y + 76.0f}, 110.0f);
    draw_textf(list, (Vec2){middle, ROWS_Y - 28.0f}, style, "%s: %s%s%s", app->chosen_game->title,
               sheet.mode->title, has_chapters ? ", " : "",
               has_chapters ? sheet.mode->chapters[sheet.chapter] : "");
    for (int row = 0; row < sheet.row_count; row++) {
        draw_row(sheet, row, record_in(app, row), list);
    }
    draw_textf(list, (Vec2){middle, (float)box_bottom(PAGE) - 56.0f},
               (TextStyle){.size = 20.0f, .color = COLOR_MIST, .align = ALIGN_CENTER},
               "Page %d of %d", app->page + 1, sheet_count(app->chosen_game));
    menu_draw(&app->menu, list);
}

const Screen SCORES_SCREEN = {
    .name = "scores", .list_items = list_items, .back = app_go_back, .draw = draw};
