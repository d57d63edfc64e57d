/* A day of the calendar, written YYYY-MM-DD. */
#ifndef CORE_DATE_H
#define CORE_DATE_H

#include <stdbool.h>

enum {
    DATE_TEXT_SIZE = sizeof "2000-01-01"
};

typedef struct {
    int year, month, day; /* all 0 for no date */
} Date;

/* False for a day that the calendar does not have. */
bool date_from_text(const char *text, Date *date);
void date_to_text(Date date, char text[DATE_TEXT_SIZE]);
Date date_after(Date date);
Date date_before(Date date);
bool date_equals(Date a, Date b);
int date_days_in_month(Date date);

/* From 0 for Monday to 6 for Sunday. */
int date_weekday(Date date);

/* 2031-04-09 is 20310409, so later days have larger numbers. */
int date_number(Date date);

#endif
