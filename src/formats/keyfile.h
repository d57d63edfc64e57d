/* Reads the INI text that levels, replays, settings and progress are all written in.
 *
 * A line is a [section], a key = value, or a comment. The reader forgives letter case,
 * indentation and curly quotes, and gives each mistake a line and a cause. */
#ifndef FORMATS_KEYFILE_H
#define FORMATS_KEYFILE_H

#include "core/date.h"
#include "core/hash.h"
#include "core/problem.h"

enum {
    MAX_LINE_SIZE = 500, /* in bytes, not counting indentation or a comment */
    MAX_LINES = 2000000,
};

/* One `key = value` line. */
typedef struct {
    const char *section;
    const char *key;
    const char *value; /* as typed, with at least the sign of any comment after it */
    int line;
    int section_line;  /* tells two sections of one name apart */
    Problem *problem;  /* where the functions below say what is wrong */
    const char *start; /* of a heading, in the file's own bytes */
} Entry;

/* Returns false, with the entry's problem set, to refuse a line. */
typedef bool (*EntryReader)(void *target, const Entry *entry);

/* Reads every line that it can, and reports the first that it cannot. */
bool keyfile_read(Text file, EntryReader read_entry, void *target, Problem *problem);

/* Stops at the first problem. Each [heading] is shown to `read_heading`, as an entry with no key.
 */
typedef bool (*HeadingReader)(void *target, const Entry *heading, bool is_empty);
bool keyfile_read_strictly(Text file, HeadingReader read_heading, EntryReader read_entry,
                           void *target, Problem *problem);

/* Writes `key = "text"` as one line, whatever is in `text`. */
void keyfile_write_text(TextBuffer *file, const char *key, const char *text);

bool entry_in(const Entry *entry, const char *section);
bool entry_is(const Entry *entry, const char *key);

/* Each of these returns false, and leaves its result alone, if the value is not as asked. */
bool entry_int(const Entry *entry, int low, int high, int *number);
bool entry_seed(const Entry *entry, uint32_t *seed);
bool entry_date(const Entry *entry, Date *date);
bool entry_hash(const Entry *entry, Hash *hash);
bool entry_yes_no(const Entry *entry, bool *yes);
bool entry_choice(const Entry *entry, const char *const *names, int count, int *choice);
bool entry_text(const Entry *entry, char *text, size_t capacity);

/* Exactly `count` numbers, with spaces or commas between them. These may fill in some. */
bool entry_ints(const Entry *entry, int low, int high, int *numbers, int count);
bool entry_floats(const Entry *entry, float low, float high, float *numbers, int count);

/* How many things the value has, with spaces or commas between them. */
int entry_count_words(const Entry *entry);

/* The value without any quotes round it, or comment after it. */
void entry_bare_value(const Entry *entry, char value[MAX_LINE_SIZE]);
void entry_lower_case(const Entry *entry, char value[MAX_LINE_SIZE]);

/* Refuses a file from a later version of the game. */
bool entry_format(const Entry *entry, int newest_known);

/* Both always return false. */
bool entry_unknown(const Entry *entry);
FORMATS_LIKE_PRINTF(2) bool entry_refuse(const Entry *entry, const char *format, ...);

#endif
