/* Turning the value of one `key = value` line into numbers, choices and text. */
#include "formats/keyfile.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/punctuation.h"

static const char SEPARATORS[] = " ,";

bool entry_in(const Entry *entry, const char *section)
{
    return text_matches(entry->section, section);
}

bool entry_is(const Entry *entry, const char *key)
{
    return text_matches(entry->key, key);
}

bool entry_refuse(const Entry *entry, const char *format, ...)
{
    char cause[PROBLEM_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    return problem_set(entry->problem, entry->line, "%s", cause);
}

bool entry_unknown(const Entry *entry)
{
    if (entry->section[0] == '\0') {
        return entry_refuse(entry, "'%s' needs a [section] above it", entry->key);
    }
    return entry_refuse(entry, "'%s' in [%s] is not known", entry->key, entry->section);
}

void entry_bare_value(const Entry *entry, char value[MAX_LINE_SIZE])
{
    const Text typed = {entry->value, comment_start(entry->value, BARE_WORDS)};
    const Text bare = text_trim(without_quotes(text_trim(typed)));
    memcpy(value, bare.bytes, bare.size);
    value[bare.size] = '\0';
}

void entry_lower_case(const Entry *entry, char value[MAX_LINE_SIZE])
{
    entry_bare_value(entry, value);
    for (char *at = value; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
}

static bool read_integer(const Entry *entry, int64_t low, int64_t high, int64_t *number)
{
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    return text_to_integer(value, low, high, number) ||
           entry_refuse(entry, "%s must be a whole number from %lld to %lld, not '%s'", entry->key,
                        (long long)low, (long long)high, value);
}

bool entry_int(const Entry *entry, int low, int high, int *number)
{
    int64_t wide = *number;
    const bool read = read_integer(entry, low, high, &wide);
    *number = (int)wide;
    return read;
}

bool entry_seed(const Entry *entry, uint32_t *seed)
{
    int64_t wide = *seed;
    const bool read = read_integer(entry, 0, UINT32_MAX, &wide);
    *seed = (uint32_t)wide;
    return read;
}

bool entry_format(const Entry *entry, int newest_known)
{
    int format = 0;
    if (!entry_int(entry, 1, INT_MAX, &format)) {
        return false;
    }
    return format <= newest_known ||
           entry_refuse(entry, "format %d is from a newer version of the game", format);
}

/* Reads the number at the start of `*rest`, and moves past it. */
static bool take_number(const char **rest, double low, double high, double *number)
{
    char *end = NULL;
    *number = (double)strtoll(*rest, &end, 10); /* far quicker, and a replay has millions */
    if (end == *rest || *end == '.' || *end == 'e' || *end == 'E') {
        *number = strtod(*rest, &end);
    }
    const bool whole_word = end != *rest && strchr(SEPARATORS, *end) != NULL;
    *rest = end + strspn(end, SEPARATORS);
    return whole_word && *number >= low && *number <= high;
}

bool entry_floats(const Entry *entry, float low, float high, float *numbers, int count)
{
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    const char *rest = value;
    int found = 0;
    double number = 0.0;
    /* The limits are floats, so 0.1 as typed may lie a hair outside 0.1f. */
    while (found < count && take_number(&rest, (double)low - 1e-6, (double)high + 1e-6, &number)) {
        numbers[found++] = (float)number;
    }
    return (found == count && *rest == '\0') ||
           entry_refuse(entry, "%s must be %d number%s from %g to %g, not '%s'", entry->key, count,
                        count == 1 ? "" : "s", (double)low, (double)high, value);
}

int entry_count_words(const Entry *entry)
{
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    int count = 0;
    for (const char *at = value; *at != '\0'; at++) {
        count += *at != ' ' && *at != ',' && (at == value || at[-1] == ' ' || at[-1] == ',');
    }
    return count;
}

bool entry_ints(const Entry *entry, int low, int high, int *numbers, int count)
{
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    const char *rest = value;
    int found = 0;
    double number = 0.0;
    while (found < count && take_number(&rest, low, high, &number) && number == (int)number) {
        numbers[found++] = (int)number;
    }
    return (found == count && *rest == '\0') ||
           entry_refuse(entry, "%s must be %d whole numbers from %d to %d, not '%s'", entry->key,
                        count, low, high, value);
}

bool entry_choice(const Entry *entry, const char *const *names, int count, int *choice)
{
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    for (int i = 0; i < count; i++) {
        if (text_matches(value, names[i])) {
            *choice = i;
            return true;
        }
    }
    TextBuffer known = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&known, "%s%s", i == 0 ? "" : ", ", names[i]);
    }
    entry_refuse(entry, "%s must be one of %s, not '%s'", entry->key, known.bytes, value);
    text_free(&known);
    return false;
}

bool entry_date(const Entry *entry, Date *date)
{
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    return date_from_text(value, date) ||
           entry_refuse(entry, "date must be a day written YYYY-MM-DD, not '%s'", value);
}

bool entry_hash(const Entry *entry, Hash *hash)
{
    const size_t digits = 2 * sizeof *hash;
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    if (strlen(value) != digits || strspn(value, "0123456789abcdefABCDEF") != digits) {
        return entry_refuse(entry, "%s must be 16 hexadecimal digits, not '%s'", entry->key, value);
    }
    *hash = strtoull(value, NULL, 16);
    return true;
}

bool entry_yes_no(const Entry *entry, bool *yes)
{
    static const char *const names[] = {"no", "yes", "off", "on", "false", "true"};
    int choice = *yes;
    const bool read = entry_choice(entry, names, 6, &choice);
    *yes = choice % 2 == 1;
    return read;
}

static bool store_text(const Entry *entry, const char *value, char *text, size_t capacity)
{
    if (strlen(value) >= capacity) {
        return entry_refuse(entry, "%s is longer than %d bytes", entry->key, (int)capacity - 1);
    }
    text_copy(text, capacity, value);
    return true;
}

bool entry_text(const Entry *entry, char *text, size_t capacity)
{
    TextBuffer quoted = {0};
    if (quoted_text(entry->value, &quoted) > 0) {
        const bool stored = store_text(entry, quoted.size > 0 ? quoted.bytes : "", text, capacity);
        text_free(&quoted);
        return stored;
    }
    if (entry->value[comment_start(entry->value, FREE_TEXT)] != '\0') {
        return entry_refuse(entry,
                            "put \"quotes\" round the %s, to show whether the ; or # "
                            "is part of it or starts a comment",
                            entry->key);
    }
    return store_text(entry, entry->value, text, capacity);
}
