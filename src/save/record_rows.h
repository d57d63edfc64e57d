/* The order that a Progress keeps its records in, and finding rows by it. */
#ifndef SAVE_RECORD_ROWS_H
#define SAVE_RECORD_ROWS_H

#include "save/record.h"

/* The records of one level, one day or one score table. */
typedef struct {
    size_t first, count;
} Rows;

/* What records are sorted by. */
typedef struct {
    RecordPlace place;
    int level;
    int day; /* a date's number in a Daily, and otherwise 0 */
    int edition;
} SortKey;

bool place_is_daily(RecordPlace place);
SortKey sort_key_of(const Record *record);
int sort_key_compare(SortKey a, SortKey b);

size_t rows_before(const Progress *progress, SortKey key);

/* If there are no such rows, `first` is where they would go. */
Rows rows_with_key(const Progress *progress, SortKey key);
Rows rows_between(const Progress *progress, SortKey from, SortKey until);
Rows rows_of_every_edition(const Progress *progress, SortKey key);

/* The best row of the latest edition that has any, or NULL. */
Record *rows_latest(const Progress *progress, SortKey key);

#endif
