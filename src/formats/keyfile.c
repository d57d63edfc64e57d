/* Walking a file's lines. What their values mean is in entry.c. */
#include "formats/keyfile.h"

#include <ctype.h>
#include <string.h>

#include "core/array.h"
#include "core/memory.h"
#include "formats/lines.h"
#include "formats/printable.h"
#include "formats/punctuation.h"

static const char NOT_TEXT[] = "this is not plain text; save it as UTF-8";
static const char NOT_A_LINE[] = "expected [section] or key = value";

/* Pasted text brings spaces that only look ordinary: non-breaking, narrow, and the BOM. */
static const Text ODD_SPACES[] = {{"\xC2\xA0", 2}, {"\xE2\x80\xAF", 3}, {"\xEF\xBB\xBF", 3}};

typedef struct {
    HeadingReader read_heading; /* if there is one, the first problem ends the reading */
    EntryReader read_entry;
    void *target;

    int line, section_line;
    const char *line_start, *section_start; /* in the file */
    char section[MAX_LINE_SIZE];
    bool heading_waits; /* to be shown, once the next line tells whether its section is empty */
    bool failed;
    Problem *first_problem;
} Reading;

static bool note_problem(Reading *reading, int line, const char *cause)
{
    if (!reading->failed) {
        problem_set(reading->first_problem, line, "%s", cause);
    }
    reading->failed = true;
    return false;
}

static bool has_stopped(const Reading *reading)
{
    return reading->failed && reading->read_heading != NULL;
}

/* How many bytes the space at the start of `text` has; 0 if it starts with something else. */
static size_t space_size(Text text)
{
    if (text.size > 0 && (unsigned char)text.bytes[0] < 0x80) {
        return text.bytes[0] == ' ' || text.bytes[0] == '\t';
    }
    for (int i = 0; i < COUNT_OF(ODD_SPACES); i++) {
        const Text space = ODD_SPACES[i];
        if (text.size >= space.size && memcmp(text.bytes, space.bytes, space.size) == 0) {
            return space.size;
        }
    }
    return 0;
}

/* Takes one line off the front, however it ends, without its indentation. */
static Text take_line(Text *rest)
{
    Text line = text_take_line(rest);
    while (space_size(line) > 0) {
        line = text_after(line, space_size(line));
    }
    return line;
}

/* Copies a line without the spaces at its end. Outside "", odd spaces become ordinary ones. */
static char *copy_plainly(TextBuffer *copy, Text line)
{
    char *const plain = memory_grow(copy->bytes, &copy->capacity, line.size + 1, 1);
    copy->bytes = plain;
    size_t size = 0;
    bool is_quoted = false;
    while (line.size > 0) {
        const size_t space = is_quoted && line.bytes[0] != '\t' ? 0 : space_size(line);
        is_quoted = is_quoted != (line.bytes[0] == '"');
        plain[size++] = (char)(space > 0 ? ' ' : line.bytes[0]);
        line.bytes += space > 0 ? space : 1;
        line.size -= space > 0 ? space : 1;
    }
    plain[text_trim((Text){plain, size}).size] = '\0';
    return plain;
}

/* Cuts a comment down to its sign, so that it can hold anything, and checks what is left. */
static bool check_line(Reading *reading, char *line, size_t comment)
{
    if (line[comment] != '\0') {
        line[comment] = ';';
        line[comment + 1] = '\0';
    }
    if (text_trim((Text){line, comment}).size > MAX_LINE_SIZE) {
        return note_problem(reading, reading->line, "the line is longer than 500 bytes");
    }
    return text_is_printable(line) || note_problem(reading, reading->line, NOT_TEXT);
}

static void show_heading(Reading *reading, bool is_empty)
{
    if (!reading->heading_waits) {
        return;
    }
    reading->heading_waits = false;
    Problem problem;
    const int line = reading->section_line;
    const Entry heading = {reading->section, "", "", line, line, &problem, reading->section_start};
    if (!reading->read_heading(reading->target, &heading, is_empty)) {
        note_problem(reading, problem.line, problem.cause);
    }
}

static void read_heading_line(Reading *reading, char *line)
{
    const size_t end = strcspn(line, "]");
    const size_t comment = end + comment_start(line + end, BARE_WORDS);
    if (!check_line(reading, line, comment)) {
        return;
    }
    if (line[end] != ']') {
        note_problem(reading, reading->line, NOT_A_LINE);
        return;
    }
    const Text name = text_trim((Text){line + 1, end - 1});
    memcpy(reading->section, name.bytes, name.size);
    reading->section[name.size] = '\0';
    reading->section_line = reading->line;
    reading->section_start = reading->line_start;
    if (text_trim((Text){line, comment}).size > end + 1) {
        note_problem(reading, reading->line, "a [section] needs a line to itself");
    }
    reading->heading_waits = reading->read_heading != NULL && !reading->failed;
}

/* Only whoever reads the value knows if it is text, so all that may be text is handed over. */
static void read_entry_line(Reading *reading, char *line, size_t first_sign)
{
    const size_t equals = strcspn(line, "=:");
    if (equals >= first_sign) {
        if (check_line(reading, line, first_sign)) {
            note_problem(reading, reading->line, NOT_A_LINE);
        }
        return;
    }
    const size_t value = equals + 1 + strspn(line + equals + 1, " ");
    if (!check_line(reading, line, value + comment_start(line + value, FREE_TEXT))) {
        return;
    }
    line[text_trim((Text){line, equals}).size] = '\0';
    Problem problem;
    const Entry entry = {reading->section,      line,     line + value, reading->line,
                         reading->section_line, &problem, NULL};
    if (!reading->read_entry(reading->target, &entry)) {
        note_problem(reading, problem.line, problem.cause);
    }
}

static void read_line(Reading *reading, char *line)
{
    const size_t first_sign = comment_start(line, BARE_WORDS);
    if (first_sign == 0) {
        return; /* blank, or all comment */
    }
    const bool is_heading = line[0] == '[';
    show_heading(reading, is_heading);
    if (has_stopped(reading)) {
        return;
    }
    if (is_heading) {
        read_heading_line(reading, line);
    } else {
        read_entry_line(reading, line, first_sign);
    }
}

bool keyfile_read(Text file, EntryReader read_entry, void *target, Problem *problem)
{
    return keyfile_read_strictly(file, NULL, read_entry, target, problem);
}

bool keyfile_read_strictly(Text file, HeadingReader read_heading, EntryReader read_entry,
                           void *target, Problem *problem)
{
    Reading reading = {.read_heading = read_heading,
                       .read_entry = read_entry,
                       .target = target,
                       .first_problem = problem};
    if (file.size > 0 && memchr(file.bytes, '\0', file.size) != NULL) {
        note_problem(&reading, 1, NOT_TEXT);
    }
    TextBuffer copy = {0};
    while (file.size > 0 && !has_stopped(&reading)) {
        if (++reading.line > MAX_LINES) {
            note_problem(&reading, reading.line, "the file has more than 2,000,000 lines");
            break;
        }
        const Text line = take_line(&file);
        reading.line_start = line.bytes;
        read_line(&reading, copy_plainly(&copy, line));
    }
    text_free(&copy);
    show_heading(&reading, true);
    return !reading.failed;
}

void keyfile_write_text(TextBuffer *file, const char *key, const char *text)
{
    text_printf(file, "%s = \"", key);
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '"') {
            text_append(file, text_of("\"\""));
        } else {
            text_append(file, (Text){iscntrl((unsigned char)*at) ? " " : at, 1});
        }
    }
    text_append(file, text_of("\"\n"));
}
