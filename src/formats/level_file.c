#include "formats/level_file.h"

enum {
    MOST_KEYS = 64 /* more than any level knows */
};

typedef struct {
    const Section *section;
    int section_line, line;
    char name[MAX_LINE_SIZE];
} SeenKey;

typedef struct {
    const Section *sections;
    int section_count;
    EntryReader read_entry;
    void *target;
    SeenKey keys[MOST_KEYS];
    int key_count;
    const Section *section; /* the one being read; NULL if it is not known */
} Checking;

static bool check_heading(void *target, const Entry *heading, bool is_empty)
{
    Checking *const checking = target;
    for (int i = 0; i < checking->section_count; i++) {
        if (entry_in(heading, checking->sections[i].name)) {
            checking->section = &checking->sections[i];
            return !is_empty || checking->section->kind != SECTION_REPEATED ||
                   entry_refuse(heading, "this [%s] is empty", checking->section->name);
        }
    }
    checking->section = NULL;
    return entry_refuse(heading, "the section [%s] is not known", heading->section);
}

static bool check_given_once(Checking *checking, const Entry *entry)
{
    const Section *const section = checking->section;
    SeenKey *seen = checking->keys;
    while (seen < checking->keys + checking->key_count &&
           !(seen->section == section && entry_is(entry, seen->name))) {
        seen++;
    }
    if (seen == checking->keys + MOST_KEYS) {
        return true;
    }
    if (seen == checking->keys + checking->key_count) {
        checking->key_count++;
    } else if (section->kind == SECTION_SINGLE || seen->section_line == entry->section_line) {
        return entry_refuse(entry, "%s is already given on line %d; keep one of them", entry->key,
                            seen->line);
    }
    *seen = (SeenKey){.section = section, .section_line = entry->section_line, .line = entry->line};
    text_copy(seen->name, sizeof seen->name, entry->key);
    return true;
}

static bool check_entry(void *target, const Entry *entry)
{
    Checking *const checking = target;
    if (checking->section == NULL) {
        return entry_unknown(entry);
    }
    return (checking->section->kind == SECTION_LIST || check_given_once(checking, entry)) &&
           checking->read_entry(checking->target, entry);
}

bool level_file_read(Text file, const Section *sections, int section_count, EntryReader read_entry,
                     void *target, Problem *problem)
{
    Checking checking = {sections, section_count, read_entry, .target = target};
    return keyfile_read_strictly(file, check_heading, check_entry, &checking, problem);
}
