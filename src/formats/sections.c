#include "formats/sections.h"

#include <assert.h>

enum {
    MOST_KEYS = 64,
    KEY_SIZE = 32,
};

typedef struct {
    const Section *section;
    int section_line, line;
    char name[KEY_SIZE];
} SeenKey;

typedef struct {
    const Section *sections;
    int section_count;
    void *target;
    const Section *section; /* the one being read; NULL before the first */
    SeenKey keys[MOST_KEYS];
    int key_count;
    Mistakes *mistakes; /* if the reading goes on past them */
} Reading;

static bool hand_over(const Reading *reading, EntryReader read, const Entry *entry)
{
    void *const own_target = reading->section->target;
    return read == NULL || read(own_target != NULL ? own_target : reading->target, entry);
}

static bool read_heading(void *target, const Entry *heading, bool is_empty)
{
    Reading *const reading = target;
    for (int i = 0; i < reading->section_count; i++) {
        const Section *const section = &reading->sections[i];
        if (section->name == NULL || entry_in(heading, section->name)) {
            reading->section = section;
            return is_empty && section->kind == SECTION_REPEATED
                       ? entry_refuse(heading, "this [%s] is empty", section->name)
                       : hand_over(reading, section->begin, heading);
        }
    }
    return entry_refuse(heading, "the section [%s] is not known", heading->section);
}

static bool check_given_once(Reading *reading, const Entry *entry)
{
    const Section *const section = reading->section;
    const SeenKey *const end = reading->keys + reading->key_count;
    SeenKey *seen = reading->keys;
    while (seen < end && !(seen->section == section && entry_is(entry, seen->name))) {
        seen++;
    }
    if (seen == end) {
        /* An unknown key ends the reading, so only a format with this many could fill it. */
        assert(reading->key_count < MOST_KEYS && "raise MOST_KEYS");
        reading->key_count++;
    } else if (section->kind == SECTION_SINGLE || seen->section_line == entry->section_line) {
        return entry_refuse(entry, "%s is already given, %d line%s above; keep one of them",
                            entry->key, entry->line - seen->line,
                            entry->line - seen->line == 1 ? "" : "s");
    }
    *seen = (SeenKey){.section = section, .section_line = entry->section_line, .line = entry->line};
    text_copy(seen->name, sizeof seen->name, entry->key);
    return true;
}

static bool read_entry(void *target, const Entry *entry)
{
    Reading *const reading = target;
    const Section *const section = reading->section;
    if (section == NULL) {
        return entry_unknown(entry);
    }
    const bool may_repeat = section->kind == SECTION_LIST || section->read == NULL;
    return (may_repeat || check_given_once(reading, entry)) &&
           hand_over(reading, section->read, entry);
}

bool sections_read(Text file, const Section *sections, int section_count, void *target,
                   Problem *problem)
{
    Reading reading = {.sections = sections, .section_count = section_count, .target = target};
    return keyfile_read_strictly(file, read_heading, read_entry, &reading, problem);
}

static bool read_or_note_entry(void *target, const Entry *entry)
{
    Reading *const reading = target;
    Mistakes *const mistakes = reading->mistakes;
    const int key_count = reading->key_count;
    if (read_entry(reading, entry)) {
        return true;
    }
    reading->key_count = key_count; /* unknown keys must not fill the list */
    if (mistakes->count == MOST_MISTAKES - 1) {
        return false;
    }
    mistakes->items[mistakes->count++] = *entry->problem;
    return true;
}

void sections_find_mistakes(Text file, const Section *sections, int section_count, void *target,
                            Mistakes *mistakes)
{
    Reading reading = {.sections = sections,
                       .section_count = section_count,
                       .target = target,
                       .mistakes = mistakes};
    Problem last;
    if (!keyfile_read_strictly(file, read_heading, read_or_note_entry, &reading, &last)) {
        mistakes->items[mistakes->count++] = last;
    }
}
