/* What the screens ask of a Progress: bests, tables and streaks. */
#include <limits.h>

#include "save/progress.h"
#include "save/record_rows.h"

static const Record *find_row(const Progress *progress, SortKey key, int row)
{
    const Rows rows = rows_with_key(progress, key);
    return (size_t)row < rows.count ? &progress->records[rows.first + (size_t)row] : NULL;
}

static Rows find_days(const Progress *progress, RecordPlace place)
{
    return rows_between(progress, (SortKey){place, NO_LEVEL, 0, 0},
                        (SortKey){place, NO_LEVEL + 1, 0, 0});
}

const Record *progress_level(const Progress *progress, RecordPlace place, int level)
{
    return level != NO_LEVEL ? rows_latest(progress, (SortKey){place, level, 0, 0}) : NULL;
}

const Record *progress_day(const Progress *progress, RecordPlace place, Date day)
{
    const SortKey key = {place, NO_LEVEL, date_number(day), 0};
    return day.year != 0 ? rows_latest(progress, key) : NULL;
}

const Record *progress_level_in(const Progress *progress, RecordPlace place, int edition, int level)
{
    return level != NO_LEVEL ? find_row(progress, (SortKey){place, level, 0, edition}, 0) : NULL;
}

const Record *progress_day_in(const Progress *progress, RecordPlace place, int edition, Date day)
{
    const SortKey key = {place, NO_LEVEL, date_number(day), edition};
    return day.year != 0 ? find_row(progress, key, 0) : NULL;
}

bool progress_has_levels(const Progress *progress, RecordPlace place, int first, int until)
{
    return rows_before(progress, (SortKey){place, first, 0, 0}) <
           rows_before(progress, (SortKey){place, until, 0, 0});
}

bool progress_has_edition(const Progress *progress, RecordPlace place, int edition)
{
    const Rows rows =
        rows_between(progress, (SortKey){place, NO_LEVEL, 0, 0}, (SortKey){place, INT_MAX, 1, 0});
    for (size_t i = rows.first; i < rows.first + rows.count; i++) {
        if (progress->records[i].edition == edition) {
            return true;
        }
    }
    return false;
}

Streak progress_streak(const Progress *progress, RecordPlace place, Date today)
{
    const Rows rows = find_days(progress, place);
    Streak streak = {0};
    Date last = {0};
    for (size_t i = rows.first; i < rows.first + rows.count; i++) {
        const Date day = progress->records[i].date;
        if (progress->records[i].is_off_day || date_equals(day, last) ||
            date_number(day) > date_number(today)) {
            continue;
        }
        streak.current = date_equals(date_before(day), last) ? streak.current + 1 : 1;
        streak.best = max_int(streak.best, streak.current);
        last = day;
    }
    if (!date_equals(last, today) && !date_equals(last, date_before(today))) {
        streak.current = 0;
    }
    return streak;
}

static const Record *find_best_day(const Progress *progress, RecordPlace place, int edition,
                                   int row)
{
    const Record *best[TABLE_ROWS + 1] = {0}; /* the last takes whichever drops out */
    const Rows rows = find_days(progress, place);
    int last_day = 0;
    for (size_t i = rows.first; i < rows.first + rows.count; i++) {
        const Record *const record = &progress->records[i];
        const int day = date_number(record->date);
        if (record->edition != edition || (day != 0 && day == last_day)) {
            continue;
        }
        last_day = day;
        int rank = TABLE_ROWS;
        for (; rank > 0 && (best[rank - 1] == NULL || best[rank - 1]->score < record->score);
             rank--) {
            best[rank] = best[rank - 1];
        }
        best[rank] = record;
    }
    return best[row];
}

const Record *progress_table_row(const Progress *progress, RecordPlace place, int edition, int row)
{
    if (row < 0 || row >= TABLE_ROWS) {
        return NULL;
    }
    return place_is_daily(place) ? find_best_day(progress, place, edition, row)
                                 : find_row(progress, (SortKey){place, NO_LEVEL, 0, edition}, row);
}
