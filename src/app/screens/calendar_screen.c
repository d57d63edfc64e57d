/* A daily mode's calendar: a month of stars, the streak, and the chosen day to play or to share. */
#include <stdio.h>
#include <string.h>

#include "app/results.h"
#include "app/screens/continue_button.h"
#include "app/screens/month.h"
#include "app/screens/page.h"
#include "app/screens/streak_badge.h"
#include "app/share.h"
#include "draw/panel.h"
#include "formats/load.h"

static const Box DAY_CARD = {866, 256, 288, 316};
static const Vec2 MONTH_CENTER = {486.0f, 142.0f};
static const Vec2 BADGE_CENTER = {930.0f, 172.0f};
static const int CONTINUE_WIDTH = 480;

static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

typedef struct {
    Month month;
    LevelHead chosen_level;
    Streak streak;
} Calendar;

static Calendar *calendar_of(const App *app)
{
    return app_state(app);
}

static Month *month_of(const App *app)
{
    return &calendar_of(app)->month;
}

static const Record *chosen_record(const App *app)
{
    return month_record(month_of(app), month_of(app)->chosen);
}

static Date day_of_month(const App *app, int day)
{
    const Date chosen = month_of(app)->chosen;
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
    month_of(app)->chosen = day;
    calendar_of(app)->chosen_level = level_on(app, day);
}

/* Every tick, as the calendar may be open at midnight. */
static void follow_the_date(App *app)
{
    Calendar *const calendar = calendar_of(app);
    Date day = app->host.today(app->host.context);
    if (date_equals(day, calendar->month.today)) {
        return;
    }
    calendar->month.today = day;
    calendar->streak = progress_streak(&app->store.progress, calendar->month.place, day);
    pick(app, day);
    for (int i = 0; i < WEEK_DAYS; i++) {
        calendar->month.twists[date_weekday(day)] = twist_on(app, day);
        day = date_before(day);
    }
}

static void begin(App *app)
{
    const Subject *const subject = app_subject(app);
    month_of(app)->progress = &app->store.progress;
    month_of(app)->place = (RecordPlace){subject->game->id, subject->setup.mode->id, ""};
}

static void enter(App *app)
{
    Calendar *const calendar = calendar_of(app);
    follow_the_date(app);
    calendar->streak =
        progress_streak(&app->store.progress, calendar->month.place, calendar->month.today);
}

static void play(App *app, int unused)
{
    (void)unused;
    app_start_chosen(app, (Subject){.game = app_subject(app)->game,
                                    .setup = setup_on(app, month_of(app)->chosen)});
}

static void copy_result(App *app, int unused)
{
    (void)unused;
    const Subject *const subject = app_subject(app);
    const Record *const best = chosen_record(app);
    share_result(app, (DailyResult){subject->game, subject->setup.mode, best->date, best->stars,
                                    best->score});
}

/* Choosing a day twice plays it, whether by two clicks or by two presses. */
static void choose_day(App *app, int day)
{
    if (day == month_of(app)->chosen.day) {
        play(app, 0);
    } else {
        pick(app, day_of_month(app, day));
    }
}

static Date first_of_next_month(const App *app)
{
    return date_after(day_of_month(app, date_days_in_month(month_of(app)->chosen)));
}

static void turn_month(App *app, int way)
{
    const Date today = month_of(app)->today;
    const Date day = way < 0 ? date_before(day_of_month(app, 1)) : first_of_next_month(app);
    pick(app, day.year == today.year && day.month == today.month ? today : day);
}

/* What is always there comes first, so the focus stays put when the month turns. */
static void list_items(const App *app, Menu *menu)
{
    const Date chosen = month_of(app)->chosen;
    const bool is_today = date_equals(chosen, month_of(app)->today);
    const bool is_won = chosen_record(app) != NULL;
    Box button = {DAY_CARD.x + 20, box_bottom(DAY_CARD) - 124, DAY_CARD.w - 40, 50};
    menu_add(menu, button, is_today ? "Play today" : "Play this day", play, 0);
    button.y += 60;
    menu_add(menu, button, "Copy result", is_won ? copy_result : NULL, 0);
    button = (Box){MONTH_GRID.x, 120, 150, 44};
    menu_add(menu, button, "Earlier", turn_month, -1);
    button.x = box_right(MONTH_GRID) - MONTH_CELL_GAP - button.w;
    menu_add(menu, button, "Later",
             month_is_to_come(month_of(app), first_of_next_month(app)) ? NULL : turn_month, 1);
    for (int i = 0; i < menu->count; i++) {
        menu->items[i].drawn_by_screen = menu->items[i].choose == NULL;
    }
    page_add_back(menu, PAGE);
    continue_button_add(app, menu, page_right_button(PAGE, 0, CONTINUE_WIDTH),
                        app_subject(app)->setup.mode);
    for (Date day = day_of_month(app, 1);
         day.month == chosen.month && !month_is_to_come(month_of(app), day);
         day = date_after(day)) {
        char label[DATE_TEXT_SIZE];
        date_to_text(day, label);
        menu_add(menu, month_cell(day), label, choose_day, day.day)->drawn_by_screen = true;
    }
}

static void draw_streak(const App *app, DrawList *list)
{
    const Calendar *const calendar = calendar_of(app);
    const char *advice =
        calendar->streak.current > 0 ? "Win today to keep it" : "Win today to start";
    if (month_is_in_streak(month_of(app), calendar->month.today)) {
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
    const Date day = calendar->month.chosen;
    const Record *const best = chosen_record(app);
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
    if (!date_equals(day, calendar->month.today) && !month_is_in_streak(month_of(app), day)) {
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
               MONTHS[calendar->month.chosen.month - 1], calendar->month.chosen.year);
    month_draw(&calendar->month, list);
    draw_streak(app, list);
    draw_chosen(app, list);
    draw_own_items(&app->menu, list);
    continue_button_draw(app, list);
    menu_draw(&app->menu, list);
}

const Screen CALENDAR_SCREEN = {.name = "calendar",
                                .state_size = sizeof(Calendar),
                                .open = begin,
                                .enter = enter,
                                .list_items = list_items,
                                .back = app_go_back,
                                .tick = follow_the_date,
                                .draw = draw};
