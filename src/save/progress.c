#include "save/progress.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

/* The records of one level, or of one score table. */
typedef struct {
    size_t first, count;
} Rows;

static int compare_place(const Record *record, RecordPlace place, int level)
{
    int order = strcmp(record->game, place.game);
    if (order == 0) {
        order = strcmp(record->mode, place.mode);
    }
    if (order == 0) {
        order = strcmp(record->pack, place.pack != NULL ? place.pack : "");
    }
    return order != 0 ? order : record->level - level;
}

/* A binary search. If there are no such rows, `first` is where they would go. */
static Rows find_rows(const Progress *progress, RecordPlace place, int level)
{
    Rows rows = {0};
    size_t end = progress->count;
    while (rows.first < end) {
        const size_t middle = (rows.first + end) / 2;
        if (compare_place(&progress->records[middle], place, level) < 0) {
            rows.first = middle + 1;
        } else {
            end = middle;
        }
    }
    while (rows.first + rows.count < progress->count &&
           compare_place(&progress->records[rows.first + rows.count], place, level) == 0) {
        rows.count++;
    }
    return rows;
}

const Record *progress_level(const Progress *progress, RecordPlace place, int level)
{
    const Rows rows = find_rows(progress, place, level);
    return level != NO_LEVEL && rows.count > 0 ? &progress->records[rows.first] : NULL;
}

const Record *progress_table_row(const Progress *progress, RecordPlace place, int row)
{
    const Rows rows = find_rows(progress, place, NO_LEVEL);
    return row >= 0 && (size_t)row < rows.count ? &progress->records[rows.first + (size_t)row]
                                                : NULL;
}

/* A result may have been saved without its replay, for want of room. */
static bool is_same_result(const Record *a, const Record *b)
{
    if (a->replay != 0 && b->replay != 0) {
        return a->score == b->score && a->replay == b->replay;
    }
    return a->score == b->score && date_number(a->date) == date_number(b->date) &&
           (strcmp(a->name, b->name) == 0 || b->is_renamed);
}

static void update(Record *held, const Record *record)
{
    if (held->replay == 0) {
        held->replay = record->replay;
    }
    if (record->is_renamed) {
        text_copy(held->name, sizeof held->name, record->name);
        held->is_renamed = true;
    }
}

/* Adds a row at the end of these. */
static void add_row(Progress *progress, Rows rows)
{
    progress->records =
        memory_grow(progress->records, &progress->capacity, progress->count + 1, sizeof(Record));
    const size_t end = rows.first + rows.count;
    memmove(&progress->records[end + 1], &progress->records[end],
            (progress->count - end) * sizeof(Record));
    progress->count++;
}

bool progress_add(Progress *progress, const Record *record)
{
    const RecordPlace place = {record->game, record->mode, record->pack};
    Rows rows = find_rows(progress, place, record->level);
    Record added = *record;
    if (record->level != NO_LEVEL && rows.count > 0) {
        Record *const best = &progress->records[rows.first];
        best->stars = max_int(best->stars, record->stars);
        added.stars = best->stars;
    }
    size_t rank = 0;
    for (; rank < rows.count && progress->records[rows.first + rank].score >= added.score; rank++) {
        if (is_same_result(&progress->records[rows.first + rank], record)) {
            update(&progress->records[rows.first + rank], record);
            return true;
        }
    }
    const size_t most_rows = record->level == NO_LEVEL ? TABLE_ROWS : 1;
    if (rank == most_rows) {
        return false;
    }
    if (rows.count < most_rows) {
        add_row(progress, rows);
        rows.count++;
    }
    Record *const row = &progress->records[rows.first + rank];
    memmove(row + 1, row, (rows.count - rank - 1) * sizeof(Record));
    *row = added;
    return true;
}

void progress_merge(Progress *progress, const Progress *other)
{
    for (size_t i = 0; i < other->count; i++) {
        progress_add(progress, &other->records[i]);
    }
}

bool progress_names_replay(const Progress *progress, Hash replay)
{
    for (size_t i = 0; i < progress->count; i++) {
        if (progress->records[i].replay == replay) {
            return true;
        }
    }
    return false;
}

void progress_free(Progress *progress)
{
    free(progress->records);
    *progress = (Progress){0};
}
