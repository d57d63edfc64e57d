/* Turning the value of one `key = value` line into numbers, choices and text. */
#include "formats/keyfile.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"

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

static Text trim(Text text)
{
    while (text.size > 0 && text.bytes[0] == ' ') {
        text = (Text){text.bytes + 1, text.size - 1};
    }
    while (text.size > 0 && text.bytes[text.size - 1] == ' ') {
        text.size--;
    }
    return text;
}

/* What is between the quotes, if `value` has one pair of them and no others. */
static Text without_quotes(Text value)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const size_t mark = strlen(pairs[i][0]);
        if (value.size >= 2 * mark && memcmp(value.bytes, pairs[i][0], mark) == 0 &&
            memcmp(value.bytes + value.size - mark, pairs[i][1], mark) == 0) {
            const Text inside = {value.bytes + mark, value.size - 2 * mark};
            return strcspn(inside.bytes, "\"'") >= inside.size ? trim(inside) : value;
        }
    }
    return value;
}

void entry_bare_value(const Entry *entry, char value[MAX_LINE_SIZE])
{
    const Text bare = without_quotes(trim((Text){entry->value, strcspn(entry->value, ";#")}));
    memcpy(value, bare.bytes, bare.size);
    value[bare.size] = '\0';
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

bool entry_yes_no(const Entry *entry, bool *yes)
{
    static const char *const names[] = {"no", "yes", "off", "on", "false", "true"};
    int choice = *yes;
    const bool read = entry_choice(entry, names, 6, &choice);
    *yes = choice % 2 == 1;
    return read;
}

/* In "quoted text", two quotes stand for one, and only a comment may follow the last. */
static bool unquote(const char *value, char text[MAX_LINE_SIZE])
{
    if (value[0] != '"') {
        return false;
    }
    size_t size = 0;
    const char *at = value + 1;
    while (*at != '\0' && (at[0] != '"' || at[1] == '"')) {
        text[size++] = *at;
        at += *at == '"' ? 2 : 1;
    }
    text[size] = '\0';
    return *at == '"' && strchr(";#", at[1 + strspn(at + 1, " ")]) != NULL;
}

static bool may_hold_a_comment(const char *value)
{
    for (const char *at = value; *at != '\0'; at++) {
        const bool starts_word = at == value || isblank((unsigned char)at[-1]);
        if (starts_word && (at[0] == ';' || (at[0] == '#' && isblank((unsigned char)at[1])))) {
            return true;
        }
    }
    return false;
}

bool entry_text(const Entry *entry, char *text, size_t capacity)
{
    char value[MAX_LINE_SIZE];
    if (!unquote(entry->value, value)) {
        if (may_hold_a_comment(entry->value)) {
            return entry_refuse(entry,
                                "put \"quotes\" round the %s, to show whether the ; or # "
                                "is part of it or starts a comment",
                                entry->key);
        }
        text_copy(value, sizeof value, entry->value);
    }
    if (strlen(value) >= capacity) {
        return entry_refuse(entry, "%s is longer than %d bytes", entry->key, (int)capacity - 1);
    }
    text_copy(text, capacity, value);
    return true;
}
