/* One month of a Daily as a grid: a weekday to a column, and each day with its stars. */
#ifndef APP_SCREENS_MONTH_H
#define APP_SCREENS_MONTH_H

#include "save/progress.h"

enum {
    WEEK_DAYS = 7,
    MONTH_CELL_GAP = 8,
};

extern const Box MONTH_GRID;
extern const char *const WEEKDAYS[WEEK_DAYS];

typedef struct {
    const Progress *progress;
    RecordPlace place;
    Date today;
    Date chosen;                 /* its month is the one shown */
    LevelHead twists[WEEK_DAYS]; /* the latest level for each day of the week */
} Month;

/* NULL if the day has not been won. */
const Record *month_record(const Month *month, Date day);
bool month_is_to_come(const Month *month, Date day);
bool month_is_in_streak(const Month *month, Date day);

Box month_cell(Date day);
void month_draw(const Month *month, DrawList *list);

#endif
