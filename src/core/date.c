#include "core/date.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

int date_days_in_month(Date date)
{
    assert(date.month >= 1 && date.month <= 12 && "there is no such month");
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool leap_year = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    return date.month == 2 && leap_year ? 29 : days[date.month - 1];
}

bool date_from_text(const char *text, Date *date)
{
    static const char pattern[DATE_TEXT_SIZE] = "9999-99-99";
    for (int i = 0; i < DATE_TEXT_SIZE; i++) {
        if (pattern[i] == '9' ? !isdigit((unsigned char)text[i]) : text[i] != pattern[i]) {
            return false;
        }
    }
    const Date read = {
        .year = (int)strtol(text, NULL, 10),
        .month = (int)strtol(text + 5, NULL, 10),
        .day = (int)strtol(text + 8, NULL, 10),
    };
    if (read.year < 1 || read.month < 1 || read.month > 12 || read.day < 1 ||
        read.day > date_days_in_month(read)) {
        return false;
    }
    *date = read;
    return true;
}

void date_to_text(Date date, char text[DATE_TEXT_SIZE])
{
    snprintf(text, DATE_TEXT_SIZE, "%04d-%02d-%02d", date.year, date.month, date.day);
}

Date date_after(Date date)
{
    if (date.day < date_days_in_month(date)) {
        return (Date){date.year, date.month, date.day + 1};
    }
    return date.month < 12 ? (Date){date.year, date.month + 1, 1} : (Date){date.year + 1, 1, 1};
}

int date_number(Date date)
{
    return date.year * 10000 + date.month * 100 + date.day;
}

Date date_before(Date date)
{
    if (date.day > 1) {
        return (Date){date.year, date.month, date.day - 1};
    }
    Date last =
        date.month > 1 ? (Date){date.year, date.month - 1, 1} : (Date){date.year - 1, 12, 1};
    last.day = date_days_in_month(last);
    return last;
}

bool date_equals(Date a, Date b)
{
    return date_number(a) == date_number(b);
}

/* Counts the days since 0001-01-01, which was a Monday. */
int date_weekday(Date date)
{
    assert(date.year >= 1 && date.day >= 1 && "only a real date has a weekday");
    const int years = date.year - 1;
    int days = 365 * years + years / 4 - years / 100 + years / 400 + date.day - 1;
    for (int month = 1; month < date.month; month++) {
        days += date_days_in_month((Date){date.year, month, 1});
    }
    return days % 7;
}
