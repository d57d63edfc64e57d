#include "save/record_rows.h"

#include <string.h>

enum {
    TRIED_FIRST = 3
};

bool place_is_daily(RecordPlace place)
{
    return strcmp(place.mode, DAILY_MODE_ID) == 0;
}

SortKey sort_key_of(const Record *record)
{
    const RecordPlace place = {record->game, record->mode, record->pack};
    const bool is_day = record->level == NO_LEVEL && place_is_daily(place);
    return (SortKey){place, record->level, is_day ? date_number(record->date) : 0, record->edition};
}

int sort_key_compare(SortKey a, SortKey b)
{
    int order = strcmp(a.place.game, b.place.game);
    if (order == 0) {
        order = strcmp(a.place.mode, b.place.mode);
    }
    if (order == 0) {
        order = strcmp(a.place.pack, b.place.pack != NULL ? b.place.pack : "");
    }
    if (order == 0) {
        order = a.level - b.level;
    }
    if (order == 0) {
        order = a.day - b.day;
    }
    return order != 0 ? order : a.edition - b.edition;
}

/* A binary search. A file's records are added in order, so the last few are tried first. */
size_t rows_before(const Progress *progress, SortKey key)
{
    size_t low = 0;
    size_t high = progress->count;
    for (; high > 0 && progress->count - high < TRIED_FIRST; high--) {
        if (sort_key_compare(sort_key_of(&progress->records[high - 1]), key) < 0) {
            return high;
        }
    }
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (sort_key_compare(sort_key_of(&progress->records[middle]), key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Rows rows_with_key(const Progress *progress, SortKey key)
{
    Rows rows = {.first = rows_before(progress, key)};
    while (rows.first + rows.count < progress->count &&
           sort_key_compare(sort_key_of(&progress->records[rows.first + rows.count]), key) == 0) {
        rows.count++;
    }
    return rows;
}

Rows rows_between(const Progress *progress, SortKey from, SortKey until)
{
    const size_t first = rows_before(progress, from);
    return (Rows){first, rows_before(progress, until) - first};
}

Rows rows_of_every_edition(const Progress *progress, SortKey key)
{
    return rows_between(progress, (SortKey){key.place, key.level, key.day, 0},
                        (SortKey){key.place, key.level, key.day + 1, 0});
}

Record *rows_latest(const Progress *progress, SortKey key)
{
    const Rows rows = rows_of_every_edition(progress, key);
    if (rows.count == 0) {
        return NULL;
    }
    key.edition = progress->records[rows.first + rows.count - 1].edition;
    return &progress->records[rows_before(progress, key)];
}
