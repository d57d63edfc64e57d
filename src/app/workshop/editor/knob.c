#include "app/workshop/editor/knob.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"

/* A whole number steps by more the larger it is. */
static const struct {
    int below, step;
} WHOLE_STEPS[] = {{100, 1}, {2000, 10}, {20000, 100}, {INT_MAX, 1000}};

static const int HASTE[] = {1, 2, 5, 10};
static const int REPEATS_PER_HASTE = 10;
static const float FEWEST_HASTY_STEPS = 20.0f; /* from one limit to the other */

static const float NARROW_RANGE = 5.0f; /* which steps by twentieths; up to WIDE_RANGE, by tenths */
static const float WIDE_RANGE = 40.0f;
static const char LETTER_SIGNS[] = "*?+ "; /* besides letters and digits */

bool knob_is_number(Knob knob)
{
    const FieldKind kind = knob.field->kind;
    return kind == FIELD_INT || kind == FIELD_FLOAT || kind == FIELD_SEED;
}

bool knob_is_text(Knob knob)
{
    return knob.field->kind == FIELD_TEXT || knob.field->kind == FIELD_LETTERS;
}

static size_t size_of(Knob knob)
{
    if (knob_is_text(knob)) {
        return (size_t)knob.field->high;
    }
    return knob.field->kind == FIELD_YES_NO ? sizeof(bool) : sizeof(int32_t);
}

static size_t start_of(Knob knob)
{
    return knob.offset + (size_t)knob.part * size_of(knob);
}

static const void *value_in(Knob knob, const void *level)
{
    return (const char *)level + start_of(knob);
}

static void *place_in(Knob knob, void *level)
{
    return (char *)level + start_of(knob);
}

Words words_capitalised(const char *text)
{
    Words words;
    text_copy(words.text, sizeof words.text, text);
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    return words;
}

Words knob_name(Knob knob)
{
    Words name = words_capitalised(knob.field->label != NULL ? knob.field->label : knob.field->key);
    char *const end = name.text + strlen(name.text);
    const size_t room = sizeof name.text - strlen(name.text);
    const char *part = knob.field->parts;
    for (int i = 0; part != NULL && i < knob.part; i++) {
        part = strchr(part, ',') + 1;
    }
    if (part != NULL) {
        snprintf(end, room, ": %.*s", (int)strcspn(part, ","), part);
    } else if (knob.field->count > 1) {
        snprintf(end, room, " %d", knob.part + 1);
    }
    return name;
}

static bool has_name(const Field *field, int choice)
{
    return choice >= (int)field->low && choice <= (int)field->high;
}

Words knob_value(Knob knob, const void *level)
{
    const void *const value = value_in(knob, level);
    Words words;
    switch (knob.field->kind) {
    case FIELD_YES_NO:
        return words_capitalised(*(const bool *)value ? "yes" : "no");
    case FIELD_CHOICE: {
        const int choice = *(const int *)value;
        return words_capitalised(has_name(knob.field, choice) ? knob.field->name_of(choice)
                                                              : "none");
    }
    case FIELD_INT:
        snprintf(words.text, sizeof words.text, "%d", *(const int *)value);
        return words;
    case FIELD_FLOAT:
        snprintf(words.text, sizeof words.text, "%g", (double)*(const float *)value);
        return words;
    case FIELD_SEED:
        snprintf(words.text, sizeof words.text, "%" PRIu32, *(const uint32_t *)value);
        return words;
    default:
        text_copy(words.text, sizeof words.text, value);
        return words;
    }
}

Words knob_range(Knob knob)
{
    Words words = {""};
    if (knob.field->kind == FIELD_INT || knob.field->kind == FIELD_FLOAT) {
        snprintf(words.text, sizeof words.text, "From %.7g to %.7g", (double)knob.field->low,
                 (double)knob.field->high);
    }
    return words;
}

bool knob_is_same(Knob knob, const void *level, const void *other)
{
    return knob_is_text(knob)
               ? strcmp(value_in(knob, level), value_in(knob, other)) == 0
               : memcmp(value_in(knob, level), value_in(knob, other), size_of(knob)) == 0;
}

void knob_copy(Knob knob, void *level, const void *from)
{
    memcpy(place_in(knob, level), value_in(knob, from), size_of(knob));
}

/* The next multiple of the step, counted in `units` to the whole so that tenths stay exact. */
static float stepped(const Field *field, float number, int units, int direction, int repeats)
{
    const int from = round_to_int(number * (float)units);
    const int size = abs(from + (direction < 0 ? -1 : 0));
    int row = 0;
    while (units == 1 && size >= WHOLE_STEPS[row].below) {
        row++;
    }
    int step = WHOLE_STEPS[row].step;
    const float longest = (field->high - field->low) * (float)units / FEWEST_HASTY_STEPS;
    for (int i = 1; i < COUNT_OF(HASTE) && i <= repeats / REPEATS_PER_HASTE; i++) {
        const int hasty = WHOLE_STEPS[row].step * HASTE[i];
        step = (float)hasty <= longest ? hasty : step;
    }
    const int past = (from % step + step) % step;
    const int to = direction > 0 ? from - past + step : from - (past > 0 ? past : step);
    return clamp_float((float)to / (float)units, field->low, field->high);
}

static int units_of(const Field *field)
{
    const float range = field->high - field->low;
    if (range > WIDE_RANGE) {
        return 1;
    }
    return range > NARROW_RANGE ? 10 : 20;
}

static int next_choice(const Field *field, int choice, int usual, int direction)
{
    const int first = (int)field->low;
    const int named = (int)field->high - first + 1;
    const int count = has_name(field, usual) ? named : named + 1;
    const int from = has_name(field, choice) ? choice - first : named;
    const int to = (from + direction + count) % count;
    return to == named ? usual : first + to;
}

void knob_step(Knob knob, void *level, const void *usual, int direction, int repeats)
{
    const Field *const field = knob.field;
    void *const place = place_in(knob, level);
    switch (field->kind) {
    case FIELD_YES_NO:
        *(bool *)place = !*(bool *)place;
        break;
    case FIELD_CHOICE:
        *(int *)place =
            next_choice(field, *(int *)place, *(const int *)value_in(knob, usual), direction);
        break;
    case FIELD_INT:
        *(int *)place = round_to_int(stepped(field, (float)*(int *)place, 1, direction, repeats));
        break;
    case FIELD_FLOAT:
        *(float *)place = stepped(field, *(float *)place, units_of(field), direction, repeats);
        break;
    case FIELD_SEED:
        *(uint32_t *)place += (uint32_t)direction;
        break;
    default:
        break;
    }
}

static bool has_only_letters(const char *text)
{
    for (; *text != '\0'; text++) {
        if (!isalnum((unsigned char)*text) && strchr(LETTER_SIGNS, *text) == NULL) {
            return false;
        }
    }
    return true;
}

/* All but free text is read as a line of a file would be, and refused in the same words. */
bool knob_read(Knob knob, void *level, const char *text, Problem *problem)
{
    if (knob.field->kind == FIELD_TEXT) {
        memset(place_in(knob, level), 0, size_of(knob));
        text_copy(place_in(knob, level), size_of(knob), text);
        return true;
    }
    const Words name = knob_name(knob);
    if (knob.field->kind == FIELD_LETTERS && !has_only_letters(text)) {
        return problem_set(problem, 0, "%s takes plain letters", name.text);
    }
    union {
        int32_t number;
        char letters[HINT_SIZE];
    } value = {0};
    const Field lone = {name.text, knob.field->kind, .low = knob.field->low,
                        .high = knob.field->high, .name_of = knob.field->name_of};
    const Entry entry = {.section = "level", .key = name.text, .value = text, .problem = problem};
    if (!fields_read((Fields){&lone, 1}, &entry, &value)) {
        return false;
    }
    memcpy(place_in(knob, level), &value, size_of(knob));
    return true;
}
