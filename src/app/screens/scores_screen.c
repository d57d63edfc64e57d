/* High scores: a page for each score table, and one for each chapter's best on every level. */
#include <assert.h>
#include <stdio.h>

#include "app/listing.h"
#include "app/screens/card.h"
#include "app/screens/page.h"
#include "core/array.h"
#include "draw/panel.h"

enum {
    TABS_Y = 122,
    TAB_PITCH = 190,
    TABS_WIDTH = 4 * TAB_PITCH,
    MOST_TABS = 5, /* at a time; turning the pages brings on the rest */
    ROWS_Y = 180,
    ROWS_HEIGHT = 392,
    EDITION_BUTTON_X = 302,
    EDITION_BUTTON_WIDTH = 200,
    SHEET_TITLE_X = 660,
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

static int sheet_count(Listing listing)
{
    int count = 0;
    for (int i = 0; i < listing.mode_count; i++) {
        count += sheets_of(&listing.modes[i]);
    }
    return count;
}

static Sheet sheet_shown(const App *app)
{
    const Listing listing = listing_of(app_subject(app));
    assert(app_front(app)->page < sheet_count(listing) && "this game keeps no scores");
    Sheet sheet = {.mode = listing.modes, .chapter = app_front(app)->page};
    while (sheet.chapter >= sheets_of(sheet.mode)) {
        sheet.chapter -= sheets_of(sheet.mode);
        sheet.mode++;
    }
    sheet.row_count = sheet.mode->chapter_count > 0
                          ? chapter_stop_count(&sheet.mode->chapters[sheet.chapter])
                          : TABLE_ROWS;
    return sheet;
}

static int level_in(Sheet sheet, int row)
{
    return chapter_level_at(&sheet.mode->chapters[sheet.chapter], row);
}

/* The screen's state. */
typedef struct {
    const Mode *mode; /* whose earlier scores were asked for, if any */
    int edition;
} Earlier;

static RecordPlace place_shown(const App *app)
{
    return (RecordPlace){app_subject(app)->game->id, sheet_shown(app).mode->id, ""};
}

static int edition_shown(const App *app)
{
    const Earlier *const earlier = app_state(app);
    const Mode *const mode = sheet_shown(app).mode;
    return earlier->mode == mode ? earlier->edition : mode->edition;
}

/* The next one back that has any scores, and after the oldest the current one again. */
static int next_edition(const App *app)
{
    for (int edition = edition_shown(app) - 1; edition >= 0; edition--) {
        if (progress_has_edition(&app->store.progress, place_shown(app), edition)) {
            return edition;
        }
    }
    return sheet_shown(app).mode->edition;
}

static void show_edition(App *app, int edition)
{
    const int from_end = app->menu.count - app->menu.focus;
    *(Earlier *)app_state(app) = (Earlier){sheet_shown(app).mode, edition};
    app_refresh_menu(app);
    app->menu.focus = app->menu.count - from_end;
}

static const Record *record_in(const App *app, int row)
{
    const Sheet sheet = sheet_shown(app);
    const Progress *const progress = &app->store.progress;
    const RecordPlace place = place_shown(app);
    const int edition = edition_shown(app);
    return sheet.mode->chapter_count > 0
               ? progress_level_in(progress, place, edition, level_in(sheet, row))
               : progress_table_row(progress, place, edition, row);
}

static Box row_box(Sheet sheet, int row)
{
    const int pitch = ROWS_HEIGHT / max_int(sheet.row_count, TABLE_ROWS);
    return (Box){PAGE.x + 36, ROWS_Y + row * pitch, PAGE.w - 72, pitch - 4};
}

static void watch(App *app, int row)
{
    app_watch_record(app, *record_in(app, row));
}

static void add_tabs(const App *app, Menu *menu)
{
    const Listing listing = listing_of(app_subject(app));
    const Mode *const shown = sheet_shown(app).mode;
    int tabs = 0;
    int first_tab = 0;
    for (int i = 0; i < listing.mode_count; i++) {
        first_tab = &listing.modes[i] == shown ? tabs - tabs % MOST_TABS : first_tab;
        tabs += sheets_of(&listing.modes[i]) > 0;
    }
    const int count = min_int(tabs - first_tab, MOST_TABS);
    const int pitch = min_int(TAB_PITCH, TABS_WIDTH / max_int(count, 1));
    const int left = (CANVAS_WIDTH - count * pitch + 14) / 2;
    for (int i = 0, tab = -first_tab, first_sheet = 0; tabs > 1 && i < listing.mode_count; i++) {
        const int sheets = sheets_of(&listing.modes[i]);
        if (sheets > 0 && tab >= 0 && tab < count) {
            MenuItem *const item = menu_add(menu, (Box){left + tab * pitch, TABS_Y, pitch - 14, 42},
                                            listing.modes[i].title, app_turn_to_page, first_sheet);
            item->drawn_by_screen = true;
        }
        tab += sheets > 0;
        first_sheet += sheets;
    }
}

static void list_items(const App *app, Menu *menu)
{
    const Sheet sheet = sheet_shown(app);
    add_tabs(app, menu);
    for (int row = 0; row < sheet.row_count; row++) {
        const Record *const record = record_in(app, row);
        const Box box = row_box(sheet, row);
        if (record != NULL && record->replay != 0) {
            menu_add(menu, (Box){box_right(box) - 132, box.y + 3, 124, box.h - 4}, "Watch", watch,
                     row);
        }
    }
    page_add_back(menu, PAGE);
    const int edition = next_edition(app);
    if (edition != edition_shown(app)) {
        menu_add(menu, page_foot_button(PAGE, EDITION_BUTTON_X, EDITION_BUTTON_WIDTH),
                 edition < sheet.mode->edition ? "Earlier scores" : "Current scores", show_edition,
                 edition);
    }
    page_add_turning(menu, PAGE, app, sheet_count(listing_of(app_subject(app))));
}

/* The first three get medals. */
static void draw_place(int row, Vec2 center, DrawList *list)
{
    static const Color medals[] = {COLOR_HONEY, COLOR_MIST, COLOR_FUR};
    const bool has_medal = row < COUNT_OF(medals);
    const TextStyle style = {
        .size = 21.0f, .color = has_medal ? COLOR_INK : COLOR_CREAM, .align = ALIGN_CENTER};
    draw_disc(list, center, 18.0f, has_medal ? medals[row] : COLOR_DUSK);
    draw_ring(list, center, 15.0f, 1.5f, color_faded(COLOR_INK, 0.35f));
    draw_textf(list, (Vec2){center.x, center.y - 1.0f}, style, "%d", row + 1);
}

/* Whatever made the score easier to get. Two marks share the row, one over the other. */
static void draw_marks(const Record *record, Vec2 at, DrawList *list)
{
    const bool was_slowed = record->game_speed < FULL_SPEED;
    const bool has_both = was_slowed && record->had_full_guide;
    const TextStyle style = {.size = has_both ? 15.0f : 19.0f, .color = COLOR_MIST};
    const float apart = has_both ? 8.0f : 0.0f;
    if (was_slowed) {
        draw_textf(list, (Vec2){at.x, at.y - apart}, style, "at %d%% speed", record->game_speed);
    }
    if (record->had_full_guide) {
        draw_text(list, (Vec2){at.x, at.y + apart}, style, "with the full guide");
    }
}

static void draw_row(const App *app, Sheet sheet, int row, DrawList *list)
{
    const Record *const record = record_in(app, row);
    const Box box = row_box(sheet, row);
    const float x = (float)box.x;
    const float y = box_center(box).y - 1.0f;
    const bool is_level = sheet.mode->chapter_count > 0;
    const Record *const won = /* in any edition */
        is_level ? progress_level(&app->store.progress, place_shown(app), level_in(sheet, row))
                 : NULL;
    TextStyle style = {
        .size = 23.0f, .color = record != NULL ? COLOR_CREAM : COLOR_LAVENDER, .width = 270.0f};
    draw_box(list, box, 12.0f, COLOR_MIDNIGHT);
    if (is_level) {
        char name[LABEL_SIZE];
        game_name_level(name, sizeof name, app_subject(app)->game, sheet.mode,
                        level_in(sheet, row));
        draw_text(list, (Vec2){x + 20.0f, y}, style, name);
        page_draw_stars(list, (Vec2){x + 220.0f, y + 1.0f}, 32.0f, won != NULL ? won->stars : 0);
    } else {
        draw_place(row, (Vec2){x + 32.0f, y + 1.0f}, list);
    }
    if (record == NULL) {
        const char *const waiting =
            edition_shown(app) < sheet.mode->edition ? "No score" : "Waiting for a score";
        style.size = 19.0f;
        draw_text(list, (Vec2){x + (is_level ? 400.0f : 70.0f), y}, style,
                  is_level && won == NULL ? "Not yet won" : waiting);
        return;
    }
    if (!is_level) {
        draw_text(list, (Vec2){x + 70.0f, y}, style, record->name);
    }
    char date[DATE_TEXT_SIZE];
    date_to_text(record->date, date);
    style = (TextStyle){.size = 25.0f, .color = COLOR_HONEY, .align = ALIGN_RIGHT};
    draw_textf(list, (Vec2){x + 500.0f, y}, style, "%d", record->score);
    style = (TextStyle){.size = 19.0f, .color = COLOR_MIST};
    draw_marks(record, (Vec2){x + 524.0f, y}, list);
    draw_text(list, (Vec2){x + 730.0f, y}, style, date);
}

/* The tab that is lit is the one shown. Another that has the focus is only ringed. */
static void draw_tabs(const App *app, Sheet sheet, DrawList *list)
{
    for (int i = 0; i < app->menu.count && app->menu.items[i].choose == app_turn_to_page; i++) {
        const MenuItem *const tab = &app->menu.items[i];
        const bool is_shown = tab->value == app_front(app)->page - sheet.chapter;
        panel_button(list, tab->box, tab->label, is_shown);
        if (i == app->menu.focus) {
            draw_box_outline(list, box_grown(tab->box, 6), 26.0f, 3.0f, COLOR_CREAM);
        }
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Sheet sheet = sheet_shown(app);
    const TextStyle style = {
        .size = 25.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER, .width = 290.0f};
    const Listing listing = listing_of(app_subject(app));
    const bool has_chapters = sheet.mode->chapter_count > 0;
    char earlier[LABEL_SIZE];
    snprintf(earlier, sizeof earlier, "Scores on the earlier %ss",
             game_level_word(app_subject(app)->game));
    page_draw(app, look, PAGE, edition_shown(app) < sheet.mode->edition ? earlier : "High scores",
              list);
    page_draw_fitted(list, &PORTRAIT, MOOD_CHEERING,
                     (Vec2){(float)PAGE.x + 110.0f, (float)PAGE.y + 80.0f}, 116.0f);
    page_draw_fitted(list, listing.card, 0,
                     (Vec2){(float)box_right(PAGE) - 92.0f, (float)PAGE.y + 80.0f}, 108.0f);
    for (int row = 0; row < sheet.row_count; row++) {
        draw_row(app, sheet, row, list);
    }
    draw_text(list, (Vec2){SHEET_TITLE_X, page_foot_text_y(PAGE)}, style,
              has_chapters ? sheet.mode->chapters[sheet.chapter].title : listing.title);
    draw_tabs(app, sheet, list);
    menu_draw(&app->menu, list);
}

const Screen SCORES_SCREEN = {.name = "scores",
                              .state_size = sizeof(Earlier),
                              .list_items = list_items,
                              .back = app_go_back,
                              .draw = draw};
