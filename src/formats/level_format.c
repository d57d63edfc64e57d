#include "formats/level_format.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/memory.h"

enum {
    LEVEL_FORMAT = 2,
    MAX_SECTIONS = 12,
};

static const Field HEAD_KEYS[] = {
    {"name", FIELD_TEXT, offsetof(LevelHead, name), .high = TITLE_SIZE,
     .help = "What the level is called."},
    {"hint", FIELD_TEXT, offsetof(LevelHead, hint), .high = HINT_SIZE,
     .help = "Advice for the start. {action} and {move} become the player's keys, such as Space."},
    {"seed", FIELD_SEED, .offset = offsetof(LevelHead, seed), .label = "Random seed",
     .help = "Decides whatever is random. The same seed gives the same level each time."},
};
const Fields LEVEL_HEAD_FIELDS = {HEAD_KEYS, COUNT_OF(HEAD_KEYS)};

bool flaw_set(Flaw *flaw, LevelPart part, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(flaw->problem.cause, sizeof flaw->problem.cause, format, values);
    va_end(values);
    flaw->problem.line = 0;
    flaw->part = part;
    flaw->when_marked = NULL;
    return false;
}

void level_clear(const LevelFormat *format, void *level)
{
    memset(level, 0, format->size);
    *(LevelHead *)level = (LevelHead){.name = "Untitled", .seed = 1};
    format->set_defaults(level);
}

void *level_add(const LevelFormat *format, Levels *levels)
{
    void *const level = levels_add(levels, format->size);
    level_clear(format, level);
    return level;
}

static void *new_usual_level(const LevelFormat *format)
{
    void *const usual = memory_new(1, format->size);
    level_clear(format, usual);
    return usual;
}

bool level_check(const LevelFormat *format, const void *level, Flaw *flaw)
{
    void *const usual = new_usual_level(format);
    const Field *const wrong = fields_check(format->fields, level, usual, &flaw->problem);
    free(usual);
    if (wrong != NULL) {
        flaw->part = (LevelPart){"level", .key = wrong->key};
        return false;
    }
    return format->check == NULL || format->check(level, flaw);
}

void level_write(const LevelFormat *format, const void *level, TextBuffer *file)
{
    void *const usual = new_usual_level(format);
    text_printf(file, "[level]\nformat = %d\n", LEVEL_FORMAT);
    fields_write(LEVEL_HEAD_FIELDS, level, usual, file);
    fields_write(format->fields, level, usual, file);
    if (format->write_sections != NULL) {
        format->write_sections(level, file);
    }
    free(usual);
}

/* Walks the file again, to find the line that a part was read from. */
typedef struct {
    LevelPart part;
    SectionKind kind;
    int index; /* of the heading or the line that it has come to */
    int line;
} Search;

static bool search_heading(void *target, const Entry *heading)
{
    Search *const search = target;
    if (search->kind == SECTION_REPEATED && ++search->index == search->part.index) {
        search->line = heading->line;
    }
    return true;
}

static bool search_entry(void *target, const Entry *entry)
{
    Search *const search = target;
    const LevelPart part = search->part;
    search->index += search->kind == SECTION_LIST;
    const bool is_there = search->kind == SECTION_SINGLE || search->index == part.index;
    if (is_there && (part.key != NULL ? entry_is(entry, part.key) : search->kind == SECTION_LIST)) {
        search->line = entry->line;
    }
    return true;
}

static int line_of(const LevelFormat *format, Text file, LevelPart part)
{
    Search search = {.part = part, .kind = SECTION_SINGLE, .index = -1};
    for (int i = 0; i < format->section_count; i++) {
        if (strcmp(format->sections[i].name, part.section) == 0) {
            search.kind = format->sections[i].kind;
        }
    }
    const Section sections[] = {{part.section, SECTION_LIST, search_entry, .begin = search_heading},
                                {.name = NULL}};
    Problem none;
    sections_read(file, sections, COUNT_OF(sections), &search, &none);
    return search.line;
}

typedef struct {
    const LevelFormat *format;
    void *level;
} Reading;

static bool read_key(void *target, const Entry *entry)
{
    const Reading *const reading = target;
    if (entry_is(entry, "format")) {
        return entry_format(entry, LEVEL_FORMAT);
    }
    const bool is_shared = fields_find(LEVEL_HEAD_FIELDS, entry) != NULL;
    return fields_read(is_shared ? LEVEL_HEAD_FIELDS : reading->format->fields, entry,
                       reading->level);
}

/* [level], then the game's own. Returns how many that is. */
static int list_sections(Reading *reading, Section sections[MAX_SECTIONS])
{
    const LevelFormat *const format = reading->format;
    assert(format->section_count < MAX_SECTIONS && "raise MAX_SECTIONS");
    sections[0] = (Section){"level", SECTION_SINGLE, read_key, .target = reading};
    for (int i = 0; i < format->section_count; i++) {
        sections[i + 1] = format->sections[i];
    }
    return format->section_count + 1;
}

void level_find_mistakes(const LevelFormat *format, Text file, Mistakes *mistakes)
{
    Reading reading = {format, new_usual_level(format)};
    Section sections[MAX_SECTIONS];
    const int section_count = list_sections(&reading, sections);
    sections_find_mistakes(file, sections, section_count, reading.level, mistakes);
    free(reading.level);
}

bool level_read_unfinished(const LevelFormat *format, Text file, void *level, Problem *problem)
{
    Reading reading = {format, level};
    Section sections[MAX_SECTIONS];
    const int section_count = list_sections(&reading, sections);
    level_clear(format, level);
    if (!sections_read(file, sections, section_count, level, problem)) {
        return false;
    }
    if (format->complete != NULL) {
        format->complete(level);
    }
    return true;
}

bool level_read(const LevelFormat *format, Text file, void *level, Problem *problem)
{
    if (!level_read_unfinished(format, file, level, problem)) {
        return false;
    }
    Flaw flaw;
    if (level_check(format, level, &flaw)) {
        return true;
    }
    const int line = flaw.part.section != NULL ? line_of(format, file, flaw.part) : 0;
    return problem_set(problem, line, "%s", flaw.problem.cause);
}
