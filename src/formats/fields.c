#include "formats/fields.h"

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/scalar.h"

enum {
    MAX_CHOICES = 64
};

static const float FLOAT_SLACK = 1e-6f; /* as entry_floats allows */

static int number_count(const Field *field)
{
    return max_int(field->count, 1);
}

static const void *member_of(const Field *field, const void *source)
{
    return (const char *)source + field->offset;
}

const Field *fields_find(Fields fields, const Entry *entry)
{
    for (int i = 0; i < fields.count; i++) {
        if (entry_is(entry, fields.items[i].key)) {
            return &fields.items[i];
        }
    }
    return NULL;
}

static bool read_choice(const Field *field, const Entry *entry, int *choice)
{
    const int first = (int)field->low;
    const int count = (int)field->high - first + 1;
    assert(count <= MAX_CHOICES && "raise MAX_CHOICES");
    const char *names[MAX_CHOICES];
    for (int i = 0; i < count; i++) {
        names[i] = field->name_of(first + i);
    }
    int index = *choice - first;
    const bool read = entry_choice(entry, names, count, &index);
    *choice = first + index;
    return read;
}

static bool read_letters(const Entry *entry, char *letters, size_t size)
{
    char typed[MAX_LINE_SIZE];
    entry_bare_value(entry, typed);
    memset(letters, 0, size);
    size_t count = 0;
    for (const char *at = typed; *at != '\0'; at++) {
        if (isspace((unsigned char)*at) || *at == '"') {
            continue;
        }
        if (count == size - 1) {
            return entry_refuse(entry, "%s has at most %d letters", entry->key, (int)count);
        }
        letters[count++] = (char)tolower((unsigned char)*at);
    }
    return true;
}

static bool is_string(const Field *field)
{
    return field->kind == FIELD_TEXT || field->kind == FIELD_LETTERS;
}

bool fields_read(Fields fields, const Entry *entry, void *target)
{
    const Field *const field = fields_find(fields, entry);
    if (field == NULL) {
        return entry_unknown(entry);
    }
    void *const member = (char *)target + field->offset;
    const int low = (int)field->low;
    const int high = (int)field->high;
    switch (field->kind) {
    case FIELD_INT:
        return field->count > 1 ? entry_ints(entry, low, high, member, field->count)
                                : entry_int(entry, low, high, member);
    case FIELD_FLOAT:
        return entry_floats(entry, field->low, field->high, member, number_count(field));
    case FIELD_YES_NO:
        return entry_yes_no(entry, member);
    case FIELD_CHOICE:
        return read_choice(field, entry, member);
    case FIELD_LETTERS:
        return read_letters(entry, member, (size_t)high);
    case FIELD_TEXT:
        return entry_text(entry, member, (size_t)high);
    default:
        return entry_seed(entry, member);
    }
}

static bool is_usual(const Field *field, const void *source, const void *usual)
{
    const void *const member = member_of(field, source);
    if (is_string(field)) {
        return strcmp(member, member_of(field, usual)) == 0;
    }
    const size_t size = field->kind == FIELD_YES_NO ? sizeof(bool) : sizeof(int32_t);
    return memcmp(member, member_of(field, usual), size * (size_t)number_count(field)) == 0;
}

void fields_write_float(float number, TextBuffer *file)
{
    char digits[32];
    for (int count = FLT_DIG; count <= FLT_DECIMAL_DIG; count++) {
        snprintf(digits, sizeof digits, "%.*g", count, (double)number);
        if ((float)strtod(digits, NULL) == number) {
            break;
        }
    }
    text_printf(file, " %s", digits);
}

static void write_choice(const char *name, TextBuffer *file)
{
    text_append(file, text_of(" "));
    for (; *name != '\0'; name++) {
        text_printf(file, "%c", tolower((unsigned char)*name));
    }
}

static void write_value(const Field *field, const void *member, int index, TextBuffer *file)
{
    switch (field->kind) {
    case FIELD_INT:
        text_printf(file, " %d", ((const int *)member)[index]);
        break;
    case FIELD_FLOAT:
        fields_write_float(((const float *)member)[index], file);
        break;
    case FIELD_YES_NO:
        write_choice(*(const bool *)member ? "yes" : "no", file);
        break;
    case FIELD_CHOICE:
        write_choice(field->name_of(*(const int *)member), file);
        break;
    default:
        text_printf(file, " %" PRIu32, *(const uint32_t *)member);
        break;
    }
}

static void write_field(const Field *field, const void *member, TextBuffer *file)
{
    if (is_string(field)) {
        keyfile_write_text(file, field->key, member);
        return;
    }
    text_printf(file, "%s =", field->key);
    for (int i = 0; i < number_count(field); i++) {
        write_value(field, member, i, file);
    }
    text_printf(file, "\n");
}

void fields_write(Fields fields, const void *source, const void *usual, TextBuffer *file)
{
    for (int i = 0; i < fields.count; i++) {
        if (!is_usual(&fields.items[i], source, usual)) {
            write_field(&fields.items[i], member_of(&fields.items[i], source), file);
        }
    }
}

static bool is_in_range(const Field *field, const void *member)
{
    const bool is_whole = field->kind == FIELD_INT || field->kind == FIELD_CHOICE;
    for (int i = 0; (is_whole || field->kind == FIELD_FLOAT) && i < number_count(field); i++) {
        const float number =
            is_whole ? (float)((const int *)member)[i] : ((const float *)member)[i];
        if (!(number >= field->low - FLOAT_SLACK && number <= field->high + FLOAT_SLACK)) {
            return false;
        }
    }
    return true;
}

const Field *fields_check(Fields fields, const void *source, const void *usual, Problem *problem)
{
    for (int i = 0; i < fields.count; i++) {
        const Field *const field = &fields.items[i];
        if (!is_usual(field, source, usual) && !is_in_range(field, member_of(field, source))) {
            problem_set(problem, 0, "`%s` must be from %g to %g", field->key, (double)field->low,
                        (double)field->high);
            return field;
        }
    }
    return NULL;
}
