/* Adding results to a Progress. What is asked of one is in progress_bests.c. */
#include "save/progress.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "save/record_rows.h"

/* A result may have been saved without its replay, for want of room. */
static bool is_same_result(const Record *a, const Record *b)
{
    if (a->replay != 0 && b->replay != 0) {
        return a->score == b->score && a->replay == b->replay;
    }
    return a->score == b->score && date_number(a->date) == date_number(b->date) &&
           (strcmp(a->name, b->name) == 0 || b->is_renamed);
}

/* A row with the very same replay comes before one that only looks alike, or both would have it. */
static Record *find_among(const Progress *progress, Rows rows, const Record *record)
{
    Record *found = NULL;
    for (size_t i = rows.first; i < rows.first + rows.count; i++) {
        Record *const held = &progress->records[i];
        const bool has_its_replay = held->replay != 0 && held->replay == record->replay;
        if (is_same_result(held, record) && (found == NULL || has_its_replay)) {
            found = held;
        }
    }
    return found;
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

/* Puts a record among the rows with its key, which may grow to `most_rows`. */
static bool rank_record(Progress *progress, const Record *record, size_t most_rows)
{
    const SortKey key = sort_key_of(record);
    Rows rows = rows_with_key(progress, key);
    Record added = *record;
    if ((key.level != NO_LEVEL || key.day != 0) && rows.count > 0) {
        Record *const best = &progress->records[rows.first];
        best->stars = max_int(best->stars, record->stars);
        best->is_off_day = best->is_off_day && record->is_off_day;
        if (record->score > best->score) {
            added.stars = best->stars;
            added.is_off_day = best->is_off_day;
        }
    }
    Record *const same = find_among(progress, rows, record);
    if (same != NULL) {
        update(same, record);
        return true;
    }
    size_t rank = 0;
    while (rank < rows.count && progress->records[rows.first + rank].score >= added.score) {
        rank++;
    }
    if (rank >= most_rows) {
        return false;
    }
    if (rows.count < most_rows) {
        add_row(progress, rows);
        rows.count++;
    }
    Record *const row = &progress->records[rows.first + rank];
    const size_t rows_kept = rows.count < most_rows ? rows.count : most_rows;
    memmove(row + 1, row, (rows_kept - rank - 1) * sizeof(Record));
    *row = added;
    return true;
}

/* Stars and a day's place in a streak outlast an edition, so the latest has them all. */
static void carry_forward(Progress *progress, SortKey key)
{
    const Rows rows = rows_of_every_edition(progress, key);
    Record *const latest = rows_latest(progress, key);
    for (size_t i = rows.first; i < rows.first + rows.count; i++) {
        latest->stars = max_int(latest->stars, progress->records[i].stars);
        latest->is_off_day = latest->is_off_day && progress->records[i].is_off_day;
    }
}

static bool keep_record(Progress *progress, const Record *record, size_t most_rows)
{
    const SortKey key = sort_key_of(record);
    const bool is_held = rank_record(progress, record, most_rows);
    if (key.level != NO_LEVEL || key.day != 0) {
        carry_forward(progress, key);
    }
    return is_held;
}

bool progress_add(Progress *progress, const Record *record)
{
    const SortKey key = sort_key_of(record);
    return keep_record(progress, record, key.level == NO_LEVEL && key.day == 0 ? TABLE_ROWS : 1);
}

/* A merge sort of positions in `records`. Unlike qsort, it leaves equal keys in their order. */
static void sort_by_key(const Record *records, size_t *order, size_t *spare, size_t count)
{
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start + run < count; start += 2 * run) {
            const size_t end = start + 2 * run < count ? start + 2 * run : count;
            size_t right = start + run;
            if (sort_key_compare(sort_key_of(&records[order[right - 1]]),
                                 sort_key_of(&records[order[right]])) <= 0) {
                continue;
            }
            memcpy(spare, &order[start], run * sizeof *order);
            for (size_t left = 0, to = start; left < run; to++) {
                const bool takes_right =
                    right < end && sort_key_compare(sort_key_of(&records[order[right]]),
                                                    sort_key_of(&records[spare[left]])) < 0;
                order[to] = takes_right ? order[right++] : spare[left++];
            }
        }
    }
}

/* Sorted first, since each record added out of order would move all those after it. */
void progress_restore(Progress *progress, const Record *records, size_t count)
{
    size_t *const order = memory_new(2 * count, sizeof *order);
    for (size_t i = 0; i < count; i++) {
        order[i] = i;
    }
    sort_by_key(records, order, order + count, count);
    for (size_t i = 0; i < count; i++) {
        const Record *const record = &records[order[i]];
        keep_record(progress, record, record->level == NO_LEVEL ? TABLE_ROWS : 1);
    }
    free(order);
}

void progress_merge(Progress *progress, const Progress *other)
{
    progress_restore(progress, other->records, other->count);
}

static Record *find_result(const Progress *progress, const Record *record)
{
    return find_among(progress, rows_with_key(progress, sort_key_of(record)), record);
}

void progress_rename(Progress *progress, const Record *renamed)
{
    Record *const held = find_result(progress, renamed);
    if (held != NULL) {
        text_copy(held->name, sizeof held->name, renamed->name);
        held->is_renamed = true;
    }
}

void progress_forget_renaming(Progress *progress)
{
    for (size_t i = 0; i < progress->count; i++) {
        progress->records[i].is_renamed = false;
    }
}

bool progress_holds(const Progress *progress, const Record *record)
{
    const Record *const held = find_result(progress, record);
    return held != NULL && held->replay == record->replay;
}

int progress_count_gains(const Progress *before, const Progress *after)
{
    int gains = 0;
    for (size_t i = 0; i < after->count; i++) {
        const Record *const held = find_result(before, &after->records[i]);
        gains += held == NULL || held->stars < after->records[i].stars;
    }
    return gains;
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

Progress progress_copy(const Progress *progress)
{
    const size_t count = progress->count;
    const Progress copy = {memory_new(count, sizeof(Record)), count, count};
    for (size_t i = 0; i < count; i++) {
        copy.records[i] = progress->records[i];
    }
    return copy;
}

void progress_free(Progress *progress)
{
    free(progress->records);
    *progress = (Progress){0};
}
