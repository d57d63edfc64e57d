#include "save/progress.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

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

static bool is_daily(RecordPlace place)
{
    return strcmp(place.mode, DAILY_MODE_ID) == 0;
}

static SortKey key_of(const Record *record)
{
    const RecordPlace place = {record->game, record->mode, record->pack};
    const bool is_day = record->level == NO_LEVEL && is_daily(place);
    return (SortKey){place, record->level, is_day ? date_number(record->date) : 0, record->edition};
}

static int compare_keys(SortKey a, SortKey b)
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

/* A binary search. Records are read in order, so the very end is tried first. */
static size_t count_before(const Progress *progress, SortKey key)
{
    size_t low = 0;
    size_t high = progress->count;
    if (high > 0 && compare_keys(key_of(&progress->records[high - 1]), key) < 0) {
        return high;
    }
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (compare_keys(key_of(&progress->records[middle]), key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* If there are no such rows, `first` is where they would go. */
static Rows find_rows(const Progress *progress, SortKey key)
{
    Rows rows = {.first = count_before(progress, key)};
    while (rows.first + rows.count < progress->count &&
           compare_keys(key_of(&progress->records[rows.first + rows.count]), key) == 0) {
        rows.count++;
    }
    return rows;
}

static const Record *find_row(const Progress *progress, SortKey key, int row)
{
    const Rows rows = find_rows(progress, key);
    return (size_t)row < rows.count ? &progress->records[rows.first + (size_t)row] : NULL;
}

static Rows rows_between(const Progress *progress, SortKey from, SortKey until)
{
    const size_t first = count_before(progress, from);
    return (Rows){first, count_before(progress, until) - first};
}

static Rows find_every_edition(const Progress *progress, SortKey key)
{
    return rows_between(progress, (SortKey){key.place, key.level, key.day, 0},
                        (SortKey){key.place, key.level, key.day + 1, 0});
}

static Rows find_days(const Progress *progress, RecordPlace place)
{
    return rows_between(progress, (SortKey){place, NO_LEVEL, 0, 0},
                        (SortKey){place, NO_LEVEL + 1, 0, 0});
}

/* The best row of the latest edition that has any. */
static Record *find_latest(const Progress *progress, SortKey key)
{
    const Rows rows = find_every_edition(progress, key);
    if (rows.count == 0) {
        return NULL;
    }
    key.edition = progress->records[rows.first + rows.count - 1].edition;
    return &progress->records[count_before(progress, key)];
}

const Record *progress_level(const Progress *progress, RecordPlace place, int level)
{
    return level != NO_LEVEL ? find_latest(progress, (SortKey){place, level, 0, 0}) : NULL;
}

const Record *progress_day(const Progress *progress, RecordPlace place, Date day)
{
    const SortKey key = {place, NO_LEVEL, date_number(day), 0};
    return day.year != 0 ? find_latest(progress, key) : NULL;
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
    return count_before(progress, (SortKey){place, first, 0, 0}) <
           count_before(progress, (SortKey){place, until, 0, 0});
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
    return is_daily(place) ? find_best_day(progress, place, edition, row)
                           : find_row(progress, (SortKey){place, NO_LEVEL, 0, edition}, row);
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

/* Puts a record among the rows with its key, which may grow to `most_rows`. */
static bool rank_record(Progress *progress, const Record *record, size_t most_rows)
{
    const SortKey key = key_of(record);
    Rows rows = find_rows(progress, key);
    Record added = *record;
    if ((key.level != NO_LEVEL || key.day != 0) && rows.count > 0) {
        Record *const best = &progress->records[rows.first];
        best->stars = max_int(best->stars, record->stars);
        added.stars = record->score > best->score ? best->stars : record->stars;
        best->is_off_day = best->is_off_day && record->is_off_day;
        added.is_off_day = best->is_off_day;
    }
    size_t rank = 0;
    for (; rank < rows.count && progress->records[rows.first + rank].score >= added.score; rank++) {
        if (is_same_result(&progress->records[rows.first + rank], record)) {
            update(&progress->records[rows.first + rank], record);
            return true;
        }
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
    const Rows rows = find_every_edition(progress, key);
    Record *const latest = find_latest(progress, key);
    for (size_t i = rows.first; i < rows.first + rows.count; i++) {
        latest->stars = max_int(latest->stars, progress->records[i].stars);
        latest->is_off_day = latest->is_off_day && progress->records[i].is_off_day;
    }
}

static bool keep_record(Progress *progress, const Record *record, size_t most_rows)
{
    const SortKey key = key_of(record);
    const bool is_held = rank_record(progress, record, most_rows);
    if (key.level != NO_LEVEL || key.day != 0) {
        carry_forward(progress, key);
    }
    return is_held;
}

bool progress_add(Progress *progress, const Record *record)
{
    const SortKey key = key_of(record);
    return keep_record(progress, record, key.level == NO_LEVEL && key.day == 0 ? TABLE_ROWS : 1);
}

/* A merge sort of positions in `records`. Unlike qsort, it leaves equal keys in their order. */
static void sort_by_key(const Record *records, size_t *order, size_t *spare, size_t count)
{
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start + run < count; start += 2 * run) {
            const size_t end = start + 2 * run < count ? start + 2 * run : count;
            size_t right = start + run;
            if (compare_keys(key_of(&records[order[right - 1]]), key_of(&records[order[right]])) <=
                0) {
                continue;
            }
            memcpy(spare, &order[start], run * sizeof *order);
            for (size_t left = 0, to = start; left < run; to++) {
                const bool takes_right =
                    right < end &&
                    compare_keys(key_of(&records[order[right]]), key_of(&records[spare[left]])) < 0;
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
    const Rows rows = find_rows(progress, key_of(record));
    for (size_t i = rows.first; i < rows.first + rows.count; i++) {
        if (is_same_result(&progress->records[i], record)) {
            return &progress->records[i];
        }
    }
    return NULL;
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
