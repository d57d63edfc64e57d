#include "formats/pack.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/memory.h"

enum {
    PACK_FORMAT = 1
};

static const Field HEAD_KEYS[] = {
    {"title", FIELD_TEXT, offsetof(PackHead, title), .high = TITLE_SIZE},
    {"author", FIELD_TEXT, offsetof(PackHead, author), .high = TITLE_SIZE},
};
static const Fields HEAD_FIELDS = {HEAD_KEYS, COUNT_OF(HEAD_KEYS)};

static void add_level(Pack *pack, PackedLevel level)
{
    pack->levels =
        memory_grow(pack->levels, &pack->capacity, (size_t)pack->count + 1, sizeof level);
    pack->levels[pack->count++] = level;
}

void pack_end_level(Pack *pack, const char *end)
{
    Text *const last = pack->count > 0 ? &pack->levels[pack->count - 1].text : NULL;
    if (last != NULL && last->size == 0) {
        last->size = (size_t)(end - last->bytes);
    }
}

bool pack_note_heading(Pack *pack, const Entry *heading)
{
    if (!entry_in(heading, "level")) {
        const bool is_in_a_level = pack->count > 0 && pack->levels[pack->count - 1].text.size == 0;
        return is_in_a_level ||
               entry_refuse(heading, "the section [%s] is not known, or needs a [level] above it",
                            heading->section);
    }
    if (pack->count == MAX_PACK_LEVELS) {
        return entry_refuse(heading, "a file has at most %d levels", MAX_PACK_LEVELS);
    }
    pack_end_level(pack, heading->start);
    add_level(pack, (PackedLevel){{heading->start, 0}, heading->line});
    return true;
}

static bool begin_head(void *target, const Entry *heading)
{
    Pack *const pack = target;
    const bool is_first = pack->is_lone_level;
    pack->is_lone_level = false;
    return is_first || entry_refuse(heading, "a file has only one [pack]");
}

void pack_spell_id(Hash number, char id[ID_SIZE])
{
    snprintf(id, ID_SIZE, "%016" PRIx64, number);
}

static bool read_id(const Entry *entry, PackHead *head)
{
    Hash number = 0;
    const bool read = entry_hash(entry, &number);
    pack_spell_id(number, head->id);
    return read;
}

static bool read_head(void *target, const Entry *entry)
{
    PackHead *const head = &((Pack *)target)->head;
    if (entry_is(entry, "format")) {
        return entry_format(entry, PACK_FORMAT);
    }
    if (entry_is(entry, "id")) {
        return read_id(entry, head);
    }
    if (!entry_is(entry, "game")) {
        return fields_read(HEAD_FIELDS, entry, head);
    }
    char game[MAX_LINE_SIZE];
    entry_bare_value(entry, game);
    text_copy(head->game, sizeof head->game, game);
    return true;
}

/* Ends the reading early if the file turns out not to start with [pack]. */
static bool begin_other(void *target, const Entry *heading)
{
    Pack *const pack = target;
    return pack->is_lone_level ? entry_refuse(heading, "this is not a pack")
                               : pack_note_heading(pack, heading);
}

bool pack_read_unfinished(Text file, Pack *pack, Problem *problem)
{
    static const Section sections[] = {{"pack", SECTION_SINGLE, read_head, .begin = begin_head},
                                       {.begin = begin_other}};
    *pack = (Pack){.head.title = "Untitled", .is_lone_level = true};
    const bool read = sections_read(file, sections, COUNT_OF(sections), pack, problem);
    if (pack->is_lone_level) {
        add_level(pack, (PackedLevel){file, 1}); /* reading it will name any mistake */
        return true;
    }
    if (!read) {
        return false;
    }
    pack_end_level(pack, file.bytes + file.size);
    return pack->head.game[0] != '\0' ||
           problem_set(problem, 0, "[pack] must say which game it is for, as in game = bears");
}

bool pack_read(Text file, Pack *pack, Problem *problem)
{
    return pack_read_unfinished(file, pack, problem) &&
           (pack->count > 0 || problem_set(problem, 0, "this pack has no [level]"));
}

bool pack_fits(Text file, Problem *problem)
{
    return file.size <= MAX_PACK_FILE_SIZE ||
           problem_set(problem, 0, "larger than the limit of %d KiB", MAX_PACK_FILE_SIZE / 1024);
}

void pack_free(Pack *pack)
{
    free(pack->levels);
    *pack = (Pack){0};
}

typedef bool (*LevelReader)(const LevelFormat *format, Text file, void *level, Problem *problem);

static bool read_level(const Pack *pack, LevelReader read, const LevelFormat *format, int number,
                       void *level, Problem *problem)
{
    const PackedLevel packed = pack->levels[number - 1];
    const int whole_level_line = pack->is_lone_level ? 0 : packed.first_line;
    if (packed.text.size > MAX_LEVEL_FILE_SIZE) {
        return problem_set(problem, whole_level_line,
                           "the level is larger than the limit of %d KiB",
                           MAX_LEVEL_FILE_SIZE / 1024);
    }
    if (read(format, packed.text, level, problem)) {
        return true;
    }
    problem->line = problem->line > 0 ? packed.first_line + problem->line - 1 : whole_level_line;
    return false;
}

bool pack_read_unfinished_level(const Pack *pack, const LevelFormat *format, int number,
                                void *level, Problem *problem)
{
    return read_level(pack, level_read_unfinished, format, number, level, problem);
}

bool pack_read_levels(const Pack *pack, const LevelFormat *format, int first, int count,
                      Levels *levels, Problem *problem)
{
    if (first < 1 || first > pack->count) {
        return problem_set(problem, 0, "there is no level %d; the last is %d", first, pack->count);
    }
    for (int number = first; number <= pack->count && number - first < count; number++) {
        if (!read_level(pack, level_read, format, number, levels_add(levels, format->size),
                        problem)) {
            return false;
        }
    }
    return true;
}

void pack_id(const Pack *pack, char id[ID_SIZE])
{
    if (pack->is_lone_level) {
        text_copy(id, ID_SIZE, OWN_LEVEL);
        return;
    }
    if (pack->head.id[0] != '\0') {
        text_copy(id, ID_SIZE, pack->head.id);
        return;
    }
    Hash hash = HASH_START;
    hash_bytes(&hash, pack->head.title, strlen(pack->head.title));
    hash_bytes(&hash, pack->head.author, strlen(pack->head.author));
    pack_spell_id(hash, id);
}

void pack_write_levels(const LevelFormat *format, const Levels *levels, TextBuffer *file)
{
    for (int i = 0; i < levels->count; i++) {
        text_append(file, text_of("\n"));
        level_write(format, levels_at(levels, i), file);
    }
}

void pack_write_head(const PackHead *head, TextBuffer *file)
{
    text_printf(file, "[pack]\nformat = %d\ngame = %s\n", PACK_FORMAT, head->game);
    if (head->id[0] != '\0') {
        text_printf(file, "id = %s\n", head->id);
    }
    fields_write(HEAD_FIELDS, head, &(PackHead){.title = "Untitled"}, file);
}

void pack_write(const PackHead *head, const LevelFormat *format, const Levels *levels,
                TextBuffer *file)
{
    pack_write_head(head, file);
    pack_write_levels(format, levels, file);
}
