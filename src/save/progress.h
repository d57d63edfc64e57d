/* What the player has earned: the best on each level and on each day, and the score tables. */
#ifndef SAVE_PROGRESS_H
#define SAVE_PROGRESS_H

#include "save/record.h"

/* Days in a row on which a Daily was won on its own day. */
typedef struct {
    int current, best;
} Streak;

/* From the latest edition in which the level was won, with the most stars from any. NULL if it has
 * never been won. */
const Record *progress_level(const Progress *progress, RecordPlace place, int level);

/* The same for one day of a Daily. */
const Record *progress_day(const Progress *progress, RecordPlace place, Date day);

/* The best in one edition alone, or NULL. */
const Record *progress_level_in(const Progress *progress, RecordPlace place, int edition,
                                int level);
const Record *progress_day_in(const Progress *progress, RecordPlace place, int edition, Date day);

/* Row 0 is the best; the earlier of two equal scores comes first. NULL past the last row.
 * A Daily's table has its best days. */
const Record *progress_table_row(const Progress *progress, RecordPlace place, int edition, int row);

/* Whether any level has a record, from `first` up to but not including `until`. */
bool progress_has_levels(const Progress *progress, RecordPlace place, int first, int until);

bool progress_has_edition(const Progress *progress, RecordPlace place, int edition);

/* As it stood on `today`. A streak that reached yesterday is still alive. */
Streak progress_streak(const Progress *progress, RecordPlace place, Date today);

/* Keeps whatever is better in a new result, and returns whether its score is now held. Adding a
 * result again changes at most its name. */
bool progress_add(Progress *progress, const Record *record);

/* The same for stored records, in any order, but a day keeps every row: a Daily was once a plain
 * table, which could have a day twice. Two Progresses can be merged any number of times. */
void progress_restore(Progress *progress, const Record *records, size_t count);
void progress_merge(Progress *progress, const Progress *other);

/* Gives the name of `renamed` to the record of the same result, if there still is one. */
void progress_rename(Progress *progress, const Record *renamed);

void progress_forget_renaming(Progress *progress);

/* Whether this result is held, with its replay. Far quicker than progress_names_replay. */
bool progress_holds(const Progress *progress, const Record *record);

/* How many of the results in `after` are new, or have more stars. */
int progress_count_gains(const Progress *before, const Progress *after);

bool progress_names_replay(const Progress *progress, Hash replay);
Progress progress_copy(const Progress *progress);
void progress_free(Progress *progress);

/* The text form, in progress_file.c. Reading adds every record that it can to `progress`, and
 * reports the first line that it cannot use. */
bool progress_read(Text file, Progress *progress, Problem *problem);
void progress_write(const Progress *progress, TextBuffer *file);

#endif
