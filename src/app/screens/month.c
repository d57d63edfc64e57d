#include "app/screens/month.h"

#include "app/screens/page.h"

enum {
    COLUMN_PITCH = 104
};

const Box MONTH_GRID = {126, 220, 728, 360};
const char *const WEEKDAYS[WEEK_DAYS] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                         "Friday", "Saturday", "Sunday"};

static const Color STREAK_COLOR = 0x8a4a3cffU;

const Record *month_record(const Month *month, Date day)
{
    return progress_day(month->progress, month->place, day);
}

bool month_is_to_come(const Month *month, Date day)
{
    return date_number(day) > date_number(month->today);
}

bool month_is_in_streak(const Month *month, Date day)
{
    const Record *const won = month_record(month, day);
    return won != NULL && !won->is_off_day && !month_is_to_come(month, day);
}

Box month_cell(Date day)
{
    const int blanks = date_weekday((Date){day.year, day.month, 1});
    const int weeks = (blanks + date_days_in_month(day) + WEEK_DAYS - 1) / WEEK_DAYS;
    const int place = blanks + day.day - 1;
    const int row_pitch = MONTH_GRID.h / weeks;
    return (Box){MONTH_GRID.x + place % WEEK_DAYS * COLUMN_PITCH,
                 MONTH_GRID.y + place / WEEK_DAYS * row_pitch, COLUMN_PITCH - MONTH_CELL_GAP,
                 row_pitch - MONTH_CELL_GAP};
}

static void draw_weekdays(const Month *month, DrawList *list)
{
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++) {
        const float x =
            (float)(MONTH_GRID.x + weekday * COLUMN_PITCH) + (COLUMN_PITCH - MONTH_CELL_GAP) / 2.0f;
        TextStyle style = {.size = 14.0f,
                           .color = COLOR_MIST,
                           .align = ALIGN_CENTER,
                           .width = COLUMN_PITCH - MONTH_CELL_GAP};
        draw_text(list, (Vec2){x, (float)MONTH_GRID.y - 37.0f}, style, WEEKDAYS[weekday]);
        style.size = 17.0f;
        style.color = COLOR_HONEY;
        draw_text(list, (Vec2){x, (float)MONTH_GRID.y - 17.0f}, style, month->twists[weekday].name);
    }
}

/* The days of a streak are warm, and threaded together. */
static void draw_patch(const Month *month, Date day, DrawList *list)
{
    const Box cell = month_cell(day);
    if (month_is_to_come(month, day)) {
        draw_box_outline(list, cell, 14.0f, 1.5f, COLOR_DUSK);
    } else if (!month_is_in_streak(month, day)) {
        draw_box(list, cell, 14.0f, COLOR_DUSK);
    } else {
        if (date_weekday(day) < WEEK_DAYS - 1 && day.day < date_days_in_month(day) &&
            month_is_in_streak(month, date_after(day))) {
            draw_box(list, (Box){box_right(cell), cell.y + cell.h / 2 - 7, MONTH_CELL_GAP, 14},
                     0.0f, COLOR_HONEY);
        }
        draw_box(list, cell, 14.0f, COLOR_HONEY);
        draw_box(list, box_grown(cell, -2), 12.0f, STREAK_COLOR);
    }
}

static void draw_day(const Month *month, Date day, DrawList *list)
{
    const Box cell = month_cell(day);
    const Record *const best = month_is_to_come(month, day) ? NULL : month_record(month, day);
    const float top = (float)cell.y + 15.0f;
    draw_patch(month, day, list);
    draw_textf(list, (Vec2){(float)cell.x + 10.0f, top},
               (TextStyle){.size = 19.0f,
                           .color = month_is_to_come(month, day) ? COLOR_LAVENDER : COLOR_CREAM},
               "%d", day.day);
    if (best != NULL) {
        page_draw_stars(list, (Vec2){box_center(cell).x, (float)cell.y + 0.7f * (float)cell.h},
                        26.0f, best->stars);
    }
    if (date_equals(day, month->today)) {
        const Box tag = {box_right(cell) - 58, cell.y + 6, 52, 19};
        draw_box(list, tag, 9.0f, COLOR_MINT);
        draw_text(list, (Vec2){box_center(tag).x, top},
                  (TextStyle){.size = 14.0f, .color = COLOR_INK, .align = ALIGN_CENTER}, "Today");
    }
    if (date_equals(day, month->chosen)) {
        draw_box_outline(list, box_grown(cell, 2), 16.0f, 4.0f, COLOR_MINT);
    }
}

void month_draw(const Month *month, DrawList *list)
{
    draw_weekdays(month, list);
    for (int day = 1; day <= date_days_in_month(month->chosen); day++) {
        draw_day(month, (Date){month->chosen.year, month->chosen.month, day}, list);
    }
}
