/* A daily mode's calendar: a month of stars, the streak, and the chosen day to play or to share. */
#include <stdio.h>
#include <string.h>

#include "app/results.h"
#include "app/screens/continue_button.h"
#include "app/screens/page.h"
#include "app/screens/streak_badge.h"
#include "app/share.h"
#include "draw/panel.h"
#include "formats/load.h"

enum {
    WEEK_DAYS = 7,
    COLUMN_PITCH = 104,
    CELL_GAP = 8,
};

static const Box GRID = {126, 220, 728, 360};
static const Box DAY_CARD = {866, 256, 288, 316};
static const Vec2 MONTH_CENTER = {486.0f, 142.0f};
static const Vec2 BADGE_CENTER = {930.0f, 172.0f};
static const Color STREAK_COLOR = 0x8a4a3cffU;

static const char *const WEEKDAYS[WEEK_DAYS] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                "Friday", "Saturday", "Sunday"};
static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

typedef struct {
    Date today;
    Date chosen; /* its month is the one shown */
    LevelHead chosen_level;
    LevelHead twists[WEEK_DAYS]; /* the latest level for each day of the week */
    Streak streak;
} Calendar;

static Calendar *calendar_of(const App *app)
{
    return app_state(app);
}

static RecordPlace place_of(const App *app)
{
    return (RecordPlace){app_subject(app)->game->id, app_subject(app)->setup.mode->id, ""};
}

static const Record *record_on(const App *app, Date day)
{
    return progress_day(&app->store.progress, place_of(app), day);
}

static bool is_to_come(const App *app, Date day)
{
    return date_number(day) > date_number(calendar_of(app)->today);
}

static bool is_in_streak(const App *app, Date day)
{
    const Record *const won = record_on(app, day);
    return won != NULL && !won->is_off_day && !is_to_come(app, day);
}

static Date day_of_month(const App *app, int day)
{
    const Date chosen = calendar_of(app)->chosen;
    return (Date){chosen.year, chosen.month, day};
}

static Setup setup_on(const App *app, Date day)
{
    Setup setup = app_subject(app)->setup;
    setup.date = day;
    return setup;
}

/* Blank for a game that has no levels. */
static LevelHead level_on(const App *app, Date day)
{
    Setup setup = setup_on(app, day);
    if (setup.mode->head_on != NULL) {
        return setup.mode->head_on(day);
    }
    LevelHead head = {0};
    Problem unused; /* playing the day tells of it */
    if (setup_load_levels(&setup, app_subject(app)->game, &unused) && setup.levels.count > 0) {
        head = *(const LevelHead *)levels_at(&setup.levels, 0);
    }
    levels_free(&setup.levels);
    return head;
}

/* Under the heading "Friday", "Frantic Friday" need only say "Frantic". */
static LevelHead twist_on(const App *app, Date day)
{
    LevelHead twist = level_on(app, day);
    const char *const weekday = WEEKDAYS[date_weekday(day)];
    char *const last_space = strrchr(twist.name, ' ');
    if (last_space != NULL && strcmp(last_space + 1, weekday) == 0) {
        *last_space = '\0';
    }
    return twist;
}

static void pick(App *app, Date day)
{
    calendar_of(app)->chosen = day;
    calendar_of(app)->chosen_level = level_on(app, day);
}

/* Every tick, as the calendar may be open at midnight. */
static void follow_the_date(App *app)
{
    Calendar *const calendar = calendar_of(app);
    Date day = app->host.today(app->host.context);
    if (date_equals(day, calendar->today)) {
        return;
    }
    calendar->today = day;
    calendar->streak = progress_streak(&app->store.progress, place_of(app), day);
    pick(app, day);
    for (int i = 0; i < WEEK_DAYS; i++) {
        calendar->twists[date_weekday(day)] = twist_on(app, day);
        day = date_before(day);
    }
}

static void enter(App *app)
{
    Calendar *const calendar = calendar_of(app);
    follow_the_date(app);
    calendar->streak = progress_streak(&app->store.progress, place_of(app), calendar->today);
}

static void play(App *app, int unused)
{
    (void)unused;
    app_start_chosen(app, (Subject){.game = app_subject(app)->game,
                                    .setup = setup_on(app, calendar_of(app)->chosen)});
}

static void copy_result(App *app, int unused)
{
    (void)unused;
    const Subject *const subject = app_subject(app);
    const Record *const best = record_on(app, calendar_of(app)->chosen);
    share_result(app, (DailyResult){subject->game, subject->setup.mode, best->date, best->stars,
                                    best->score});
}

/* Choosing a day twice plays it, whether by two clicks or by two presses. */
static void choose_day(App *app, int day)
{
    if (day == calendar_of(app)->chosen.day) {
        play(app, 0);
    } else {
        pick(app, day_of_month(app, day));
    }
}

static Date first_of_next_month(const App *app)
{
    return date_after(day_of_month(app, date_days_in_month(calendar_of(app)->chosen)));
}

static void turn_month(App *app, int way)
{
    const Date today = calendar_of(app)->today;
    const Date day = way < 0 ? date_before(day_of_month(app, 1)) : first_of_next_month(app);
    pick(app, day.year == today.year && day.month == today.month ? today : day);
}

static Box cell_of(Date day)
{
    const int blanks = date_weekday((Date){day.year, day.month, 1});
    const int weeks = (blanks + date_days_in_month(day) + WEEK_DAYS - 1) / WEEK_DAYS;
    const int place = blanks + day.day - 1;
    const int row_pitch = GRID.h / weeks;
    return (Box){GRID.x + place % WEEK_DAYS * COLUMN_PITCH, GRID.y + place / WEEK_DAYS * row_pitch,
                 COLUMN_PITCH - CELL_GAP, row_pitch - CELL_GAP};
}

/* What is always there comes first, so the focus stays put when the month turns. */
static void list_items(const App *app, Menu *menu)
{
    const Date chosen = calendar_of(app)->chosen;
    const bool is_today = date_equals(chosen, calendar_of(app)->today);
    const bool is_won = record_on(app, chosen) != NULL;
    Box button = {DAY_CARD.x + 20, box_bottom(DAY_CARD) - 124, DAY_CARD.w - 40, 50};
    menu_add(menu, button, is_today ? "Play today" : "Play this day", play, 0);
    button.y += 60;
    menu_add(menu, button, "Copy result", is_won ? copy_result : NULL, 0);
    button = (Box){GRID.x, 120, 150, 44};
    menu_add(menu, button, "Earlier", turn_month, -1);
    button.x = box_right(GRID) - CELL_GAP - button.w;
    menu_add(menu, button, "Later", is_to_come(app, first_of_next_month(app)) ? NULL : turn_month,
             1);
    for (int i = 0; i < menu->count; i++) {
        menu->items[i].drawn_by_screen = menu->items[i].choose == NULL;
    }
    page_add_back(menu, PAGE);
    continue_button_add(app, menu, (Box){box_right(PAGE) - 516, box_bottom(PAGE) - 80, 480, 52},
                        app_subject(app)->setup.mode);
    for (Date day = day_of_month(app, 1); day.month == chosen.month && !is_to_come(app, day);
         day = date_after(day)) {
        char label[DATE_TEXT_SIZE];
        date_to_text(day, label);
        menu_add(menu, cell_of(day), label, choose_day, day.day)->drawn_by_screen = true;
    }
}

static void draw_weekdays(const Calendar *calendar, DrawList *list)
{
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++) {
        const float x = (float)(GRID.x + weekday * COLUMN_PITCH) + (COLUMN_PITCH - CELL_GAP) / 2.0f;
        TextStyle style = {.size = 14.0f,
                           .color = COLOR_MIST,
                           .align = ALIGN_CENTER,
                           .width = COLUMN_PITCH - CELL_GAP};
        draw_text(list, (Vec2){x, (float)GRID.y - 37.0f}, style, WEEKDAYS[weekday]);
        style.size = 17.0f;
        style.color = COLOR_HONEY;
        draw_text(list, (Vec2){x, (float)GRID.y - 17.0f}, style, calendar->twists[weekday].name);
    }
}

/* The days of a streak are warm, and threaded together. */
static void draw_patch(const App *app, Date day, DrawList *list)
{
    const Box cell = cell_of(day);
    if (is_to_come(app, day)) {
        draw_box_outline(list, cell, 14.0f, 1.5f, COLOR_DUSK);
    } else if (!is_in_streak(app, day)) {
        draw_box(list, cell, 14.0f, COLOR_DUSK);
    } else {
        if (date_weekday(day) < WEEK_DAYS - 1 && day.day < date_days_in_month(day) &&
            is_in_streak(app, date_after(day))) {
            draw_box(list, (Box){box_right(cell), cell.y + cell.h / 2 - 7, CELL_GAP, 14}, 0.0f,
                     COLOR_HONEY);
        }
        draw_box(list, cell, 14.0f, COLOR_HONEY);
        draw_box(list, box_grown(cell, -2), 12.0f, STREAK_COLOR);
    }
}

static void draw_day(const App *app, Date day, DrawList *list)
{
    const Calendar *const calendar = calendar_of(app);
    const Box cell = cell_of(day);
    const Record *const best = is_to_come(app, day) ? NULL : record_on(app, day);
    const float top = (float)cell.y + 15.0f;
    draw_patch(app, day, list);
    draw_textf(
        list, (Vec2){(float)cell.x + 10.0f, top},
        (TextStyle){.size = 19.0f, .color = is_to_come(app, day) ? COLOR_LAVENDER : COLOR_CREAM},
        "%d", day.day);
    if (best != NULL) {
        page_draw_stars(list, (Vec2){box_center(cell).x, (float)cell.y + 0.7f * (float)cell.h},
                        26.0f, best->stars);
    }
    if (date_equals(day, calendar->today)) {
        const Box tag = {box_right(cell) - 58, cell.y + 6, 52, 19};
        draw_box(list, tag, 9.0f, COLOR_MINT);
        draw_text(list, (Vec2){box_center(tag).x, top},
                  (TextStyle){.size = 14.0f, .color = COLOR_INK, .align = ALIGN_CENTER}, "Today");
    }
    if (date_equals(day, calendar->chosen)) {
        draw_box_outline(list, box_grown(cell, 2), 16.0f, 4.0f, COLOR_MINT);
    }
}

static void draw_streak(const App *app, DrawList *list)
{
    const Calendar *const calendar = calendar_of(app);
    const char *advice =
        calendar->streak.current > 0 ? "Win today to keep it" : "Win today to start";
    if (is_in_streak(app, calendar->today)) {
        advice = "More tomorrow!";
    }
    const float x = BADGE_CENTER.x + 72.0f;
    TextStyle style = {
        .size = 28.0f, .color = COLOR_HONEY, .width = (float)box_right(DAY_CARD) - x};
    streak_badge_draw(list, BADGE_CENTER, calendar->streak.current);
    draw_text(list, (Vec2){x, BADGE_CENTER.y - 28.0f}, style, "Streak");
    style.size = 20.0f;
    style.color = COLOR_CREAM;
    draw_textf(list, (Vec2){x, BADGE_CENTER.y + 3.0f}, style, "Longest: %d", calendar->streak.best);
    style.size = 17.0f;
    style.color = COLOR_MIST;
    draw_text(list, (Vec2){x, BADGE_CENTER.y + 29.0f}, style, advice);
}

static void draw_chosen(const App *app, DrawList *list)
{
    const Calendar *const calendar = calendar_of(app);
    const Date day = calendar->chosen;
    const Record *const best = record_on(app, day);
    const float x = box_center(DAY_CARD).x;
    const float y = (float)DAY_CARD.y;
    TextStyle style = {.size = 19.0f,
                       .color = COLOR_MIST,
                       .align = ALIGN_CENTER,
                       .width = (float)DAY_CARD.w - 28.0f};
    panel_pill(list, DAY_CARD);
    draw_textf(list, (Vec2){x, y + 24.0f}, style, "%s %d %s", WEEKDAYS[date_weekday(day)], day.day,
               MONTHS[day.month - 1]);
    page_draw_stars(list, (Vec2){x, y + 102.0f}, 48.0f, best != NULL ? best->stars : 0);
    if (best == NULL) {
        draw_text(list, (Vec2){x, y + 144.0f}, style, "Not yet won");
    } else {
        draw_textf(list, (Vec2){x, y + 144.0f}, style, "%s %d",
                   results_label(best, app_subject(app)->setup.mode), best->score);
    }
    if (!date_equals(day, calendar->today) && !is_in_streak(app, day)) {
        style.size = 17.0f;
        draw_text(list, (Vec2){x, y + 170.0f}, style, "For stars, not for the streak");
    }
    style.size = 28.0f;
    style.color = COLOR_HONEY;
    draw_text(list, (Vec2){x, y + 54.0f}, style, calendar->chosen_level.name);
}

/* A button that is locked is dim, and a day that has the focus is ringed. */
static void draw_own_items(const Menu *menu, DrawList *list)
{
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *const item = &menu->items[i];
        if (item->choose == NULL) {
            list->opacity = 0.4f;
            panel_button(list, item->box, item->label, false);
            list->opacity = 1.0f;
        }
        if (i == menu->focus && (item->choose == NULL || item->choose == choose_day)) {
            draw_box_outline(list, box_grown(item->box, 5), 19.0f, 4.0f, COLOR_CREAM);
        }
    }
}

static void draw(const App *app, const Look *look, DrawList *list)
{
    const Calendar *const calendar = calendar_of(app);
    const Subject *const subject = app_subject(app);
    char title[TITLE_SIZE];
    snprintf(title, sizeof title, "%s: %s", subject->game->title, subject->setup.mode->title);
    page_draw(app, look, PAGE, title, list);
    draw_textf(list, MONTH_CENTER,
               (TextStyle){.size = 30.0f, .color = COLOR_CREAM, .align = ALIGN_CENTER}, "%s %d",
               MONTHS[calendar->chosen.month - 1], calendar->chosen.year);
    draw_weekdays(calendar, list);
    for (int day = 1; day <= date_days_in_month(calendar->chosen); day++) {
        draw_day(app, day_of_month(app, day), list);
    }
    draw_streak(app, list);
    draw_chosen(app, list);
    draw_own_items(&app->menu, list);
    continue_button_draw(app, list);
    menu_draw(&app->menu, list);
}

const Screen CALENDAR_SCREEN = {.name = "calendar",
                                .state_size = sizeof(Calendar),
                                .enter = enter,
                                .list_items = list_items,
                                .back = app_go_back,
                                .tick = follow_the_date,
                                .draw = draw};
