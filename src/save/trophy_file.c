#include "save/trophy_file.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "formats/keyfile.h"

static const int TROPHIES_FORMAT = 1;
static const char KEY_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-_.";

bool trophy_set_has(const TrophySet *set, TrophyKey key)
{
    for (size_t i = 0; i < set->count; i++) {
        if (strcmp(set->keys[i].text, key.text) == 0) {
            return true;
        }
    }
    return false;
}

bool trophy_set_add(TrophySet *set, TrophyKey key)
{
    if (trophy_set_has(set, key)) {
        return false;
    }
    set->keys = memory_grow(set->keys, &set->capacity, set->count + 1, sizeof key);
    set->keys[set->count++] = key;
    return true;
}

void trophy_set_merge(TrophySet *set, const TrophySet *other)
{
    for (size_t i = 0; i < other->count; i++) {
        trophy_set_add(set, other->keys[i]);
    }
}

void trophy_set_free(TrophySet *set)
{
    free(set->keys);
    *set = (TrophySet){0};
}

static bool read_trophy(TrophySet *set, const Entry *entry)
{
    char value[MAX_LINE_SIZE];
    entry_lower_case(entry, value);
    const size_t length = strlen(value);
    if (length == 0 || length >= TROPHY_KEY_SIZE || strspn(value, KEY_LETTERS) != length) {
        return entry_refuse(entry, "earned must name one trophy, such as arcade.regular");
    }
    TrophyKey key;
    text_copy(key.text, sizeof key.text, value);
    if (set->count >= MAX_STORED_TROPHIES && !trophy_set_has(set, key)) {
        return entry_refuse(entry, "more than the limit of %d trophies", MAX_STORED_TROPHIES);
    }
    trophy_set_add(set, key);
    return true;
}

static bool read_entry(void *target, const Entry *entry)
{
    if (entry_in(entry, "trophies") && entry_is(entry, "format")) {
        return entry_format(entry, TROPHIES_FORMAT);
    }
    if (entry_in(entry, "trophies") && entry_is(entry, "earned")) {
        return read_trophy(target, entry);
    }
    return entry_unknown(entry);
}

bool trophy_set_read(Text file, TrophySet *set, Problem *problem)
{
    return keyfile_read(file, read_entry, set, problem);
}

void trophy_set_write(const TrophySet *set, TextBuffer *file)
{
    text_printf(file, "[trophies]\nformat = %d\n", TROPHIES_FORMAT);
    for (size_t i = 0; i < set->count; i++) {
        text_printf(file, "earned = %s\n", set->keys[i].text);
    }
}
