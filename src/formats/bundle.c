#include "formats/bundle.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "formats/keyfile.h"
#include "formats/lines.h"

enum {
    FORMAT = 1,
    WORD_SIZE = 32,
};

static const char FIRST_HEADING[] = "[backup]";
static const char LAST_HEADING[] = "[end]";

static const char *const HEADINGS[PART_KIND_COUNT] = {
    [PART_PROGRESS] = "[progress]",   [PART_TROPHIES] = "[trophies]",
    [PART_PACK] = "[pack]",           [PART_OWN_PACK] = "[own pack]",
    [PART_SUSPENDED] = "[suspended]", [PART_SUSPENDED_LEVELS] = "[suspended levels]",
    [PART_REPLAY] = "[replay]",
};

typedef struct {
    Text rest;
    int number; /* of the line that was taken last */
} Lines;

static Lines lines_of(Text file)
{
    return (Lines){.rest = text_without_mark(file)};
}

static Text take_line(Lines *lines)
{
    lines->number++;
    return text_take_line(&lines->rest);
}

/* The next that is not blank or a comment, without its indentation. Empty if there is none. */
static Text take_full_line(Lines *lines)
{
    while (lines->rest.size > 0) {
        const Text line = take_line(lines);
        const Text trimmed = text_trim(line);
        if (trimmed.size > 0 && trimmed.bytes[0] != '#' && trimmed.bytes[0] != ';') {
            return text_after(line, (size_t)(trimmed.bytes - line.bytes));
        }
    }
    return (Text){0};
}

static bool is_heading(Text line, const char *heading)
{
    if (line.size == 0 || line.bytes[0] != '[') {
        return false;
    }
    const Text trimmed = text_trim(line);
    char word[WORD_SIZE] = "";
    memcpy(word, trimmed.bytes, trimmed.size < WORD_SIZE ? trimmed.size : WORD_SIZE - 1);
    return text_matches(word, heading);
}

bool bundle_is_one(Text file)
{
    Lines lines = lines_of(file);
    return is_heading(take_full_line(&lines), FIRST_HEADING);
}

static bool read_format(void *has_format, const Entry *entry)
{
    *(bool *)has_format = entry_is(entry, "format");
    return entry_is(entry, "format") ? entry_format(entry, FORMAT) : entry_unknown(entry);
}

static bool read_head(Text file, Lines *lines, Problem *problem)
{
    if (!is_heading(take_full_line(lines), FIRST_HEADING)) {
        return problem_set(problem, 0, "not a backup: it does not start with %s", FIRST_HEADING);
    }
    take_full_line(lines);
    bool has_format = false;
    const Text head = {file.bytes, file.size - lines->rest.size};
    return keyfile_read(head, read_format, &has_format, problem) &&
           (has_format || problem_set(problem, 0, "it has no format"));
}

static bool begin_part(Bundle *bundle, Text heading, int line, Problem *problem)
{
    PartKind kind = 0;
    while (kind < PART_KIND_COUNT && !is_heading(heading, HEADINGS[kind])) {
        kind++;
    }
    if (kind == PART_KIND_COUNT) {
        return problem_set(problem, line, "expected a heading such as [pack], or a line after a |");
    }
    if (bundle->count == MAX_BUNDLE_PARTS) {
        return problem_set(problem, line, "more than the limit of %d parts", MAX_BUNDLE_PARTS);
    }
    bundle->parts = memory_grow(bundle->parts, &bundle->capacity, bundle->count + 1, sizeof(Part));
    bundle->parts[bundle->count++] = (Part){.kind = kind, .line = line};
    return true;
}

static bool has_zero(Text text)
{
    return text.size > 0 && memchr(text.bytes, '\0', text.size) != NULL;
}

bool bundle_read(Text file, Bundle *bundle, Problem *problem)
{
    *bundle = (Bundle){0};
    if (file.size > MAX_BUNDLE_SIZE) {
        return problem_set(problem, 0, "larger than the limit of %d MiB", MAX_BUNDLE_SIZE >> 20);
    }
    if (has_zero(file)) {
        return problem_set(problem, 0, "not a backup: it is not UTF-8 text");
    }
    Lines lines = lines_of(file);
    if (!read_head(file, &lines, problem)) {
        return false;
    }
    for (Text line = take_full_line(&lines); line.size > 0; line = take_full_line(&lines)) {
        if (is_heading(line, LAST_HEADING)) {
            return take_full_line(&lines).size == 0 ||
                   problem_set(problem, lines.number, "nothing may follow %s", LAST_HEADING);
        }
        if (line.bytes[0] == '|' && bundle->count > 0) {
            TextBuffer *const text = &bundle->parts[bundle->count - 1].text;
            text_append(text, text_after(line, 1));
            text_append(text, text_of("\n"));
        } else if (!begin_part(bundle, line, lines.number, problem)) {
            return false;
        }
    }
    return problem_set(problem, 0, "it is cut short: there is no %s", LAST_HEADING);
}

void bundle_free(Bundle *bundle)
{
    for (size_t i = 0; i < bundle->count; i++) {
        text_free(&bundle->parts[i].text);
    }
    free(bundle->parts);
    *bundle = (Bundle){0};
}

bool bundle_place_problem(const Part *part, Problem *problem)
{
    problem->line += part->line;
    return false;
}

BundleWriter bundle_begin(void)
{
    BundleWriter writer = {0};
    text_printf(&writer.file, "# To import this, drop it on the window of Bumper Bears.\n");
    text_printf(&writer.file, "%s\nformat = %d\n\n", FIRST_HEADING, FORMAT);
    return writer;
}

bool bundle_add(BundleWriter *writer, PartKind kind, Text text)
{
    TextBuffer part = {0};
    text_printf(&part, "%s\n", HEADINGS[kind]);
    for (Lines lines = lines_of(text); lines.rest.size > 0;) {
        text_append(&part, text_of("|"));
        text_append(&part, take_line(&lines));
        text_append(&part, text_of("\n"));
    }
    text_append(&part, text_of("\n"));
    const bool fits = writer->part_count < MAX_BUNDLE_PARTS && !has_zero(text) &&
                      writer->file.size + part.size + sizeof LAST_HEADING <= MAX_BUNDLE_SIZE;
    if (fits) {
        text_append(&writer->file, text_in(&part));
        writer->part_count++;
    }
    text_free(&part);
    return fits;
}

TextBuffer bundle_end(BundleWriter *writer)
{
    text_printf(&writer->file, "%s\n", LAST_HEADING);
    return writer->file;
}
