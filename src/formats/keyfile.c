/* Walking a file's lines. What their values mean is in entry.c. */
#include "formats/keyfile.h"

#include <ctype.h>
#include <ini.h>
#include <string.h>

#include "core/array.h"

/* inih would cut a name like "Tea ; cake" at its semicolon, so it is shown this instead. */
static const char HIDDEN_SEMICOLON = '\1';

/* Pasted text brings spaces that only look ordinary: non-breaking, narrow, and the BOM. */
static const Text ODD_SPACES[] = {{"\xC2\xA0", 2}, {"\xE2\x80\xAF", 3}, {"\xEF\xBB\xBF", 3}};

typedef struct {
    Text rest;
    int line, section_line;
    const char *line_start;
    char section[MAX_LINE_SIZE]; /* inih would cut a long one short */
    HeadingReader read_heading;  /* if there is one, the first problem ends the reading */
    EntryReader read_entry;
    void *target;
    bool failed;
    Problem first_problem;
} Reading;

static bool note_problem(Reading *reading, int line, const char *cause)
{
    if (!reading->failed) {
        problem_set(&reading->first_problem, line, "%s", cause);
    }
    reading->failed = true;
    return false;
}

static void replace_all(char *string, char from, char to)
{
    for (char *at = strchr(string, from); at != NULL; at = strchr(at + 1, from)) {
        *at = to;
    }
}

static Text skip(Text text, size_t size)
{
    return (Text){text.bytes + size, text.size - size};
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

static Text skip_spaces(Text text)
{
    for (size_t size = space_size(text); size > 0; size = space_size(text)) {
        text = skip(text, size);
    }
    return text;
}

/* Takes one line off the front, however it ends, without its indentation. */
static Text take_line(Text *rest)
{
    Text line = {rest->bytes, 0};
    while (line.size < rest->size && line.bytes[line.size] != '\n' &&
           line.bytes[line.size] != '\r') {
        line.size++;
    }
    const size_t left = rest->size - line.size;
    const bool crlf = left >= 2 && memcmp(line.bytes + line.size, "\r\n", 2) == 0;
    *rest = skip(*rest, line.size + (crlf ? 2 : (size_t)(left > 0)));
    return skip_spaces(line);
}

static bool says_nothing(Text line)
{
    return line.size == 0 || line.bytes[0] == ';' || line.bytes[0] == '#';
}

/* Moves on to the next line that says something. There may be none. */
static Text take_useful_line(Text *rest, int *line_number)
{
    while (rest->size > 0 && *line_number <= MAX_LINES) {
        const Text line = take_line(rest);
        (*line_number)++;
        if (!says_nothing(line)) {
            return line;
        }
    }
    return (Text){0};
}

/* After a space, that is. "Room #1" has no comment in it. */
static bool starts_comment(Text text)
{
    return text.bytes[0] == ';' || (text.bytes[0] == '#' && space_size(skip(text, 1)) > 0);
}

/* Outside quotes, each space becomes an ordinary one, and a comment shrinks to its sign so that
 * it can hold anything. Returns false if what is left is too long. */
static bool copy_plainly(char copy[MAX_LINE_SIZE + 1], Text line)
{
    size_t size = 0;
    bool is_quoted = false;
    while (line.size > 0 && size < MAX_LINE_SIZE) {
        const size_t space = is_quoted ? 0 : space_size(line);
        if (space > 0) {
            copy[size++] = ' ';
            line = skip(line, space);
        } else if (!is_quoted && size > 0 && copy[size - 1] == ' ' && starts_comment(line)) {
            copy[size++] = ';';
            line.size = 0;
        } else {
            is_quoted = is_quoted != (line.bytes[0] == '"');
            copy[size++] = line.bytes[0];
            line = skip(line, 1);
        }
    }
    copy[size] = '\0';
    return skip_spaces(line).size == 0;
}

static void copy_trimmed(char copy[MAX_LINE_SIZE], Text padded)
{
    Text trimmed = skip_spaces(padded);
    while (trimmed.size > 0 && trimmed.bytes[trimmed.size - 1] == ' ') {
        trimmed.size--;
    }
    memcpy(copy, trimmed.bytes, trimmed.size);
    copy[trimmed.size] = '\0';
}

static void show_heading(Reading *reading)
{
    Text ahead = reading->rest;
    int line_ahead = reading->line;
    const Text next = take_useful_line(&ahead, &line_ahead);
    Problem problem;
    const Entry heading = {reading->section,   "", "", reading->line, reading->line, &problem,
                           reading->line_start};
    if (!reading->read_heading(reading->target, &heading, next.size == 0 || next.bytes[0] == '[')) {
        note_problem(reading, problem.line, problem.cause);
    }
}

/* inih reports only keys. It would pass over an empty section, and a key on a heading's line. */
static void look_at_heading(Reading *reading, const char *line)
{
    const char *const end = strchr(line, ']');
    copy_trimmed(reading->section, (Text){line + 1, (size_t)(end - line - 1)});
    reading->section_line = reading->line;
    if (!says_nothing(skip_spaces(text_of(end + 1)))) {
        note_problem(reading, reading->line, "a [section] needs a line to itself");
    } else if (reading->read_heading != NULL) {
        show_heading(reading);
    }
}

/* inih would tell of a bad line only after reading all the rest. */
static bool check_line(Reading *reading, Text line, char plain[MAX_LINE_SIZE + 1])
{
    if (!copy_plainly(plain, line)) {
        return note_problem(reading, reading->line, "the line is longer than 190 bytes");
    }
    if (!text_is_printable(plain)) {
        return note_problem(reading, reading->line, "this is not plain text; save it as UTF-8");
    }
    const bool is_whole =
        plain[0] == '[' ? strchr(plain, ']') != NULL : strcspn(plain, "=:") < strcspn(plain, ";");
    return is_whole || note_problem(reading, reading->line, "expected [section] or key = value");
}

/* Feeds inih, whose own handling of long and indented lines depends on how it was built. */
static char *next_line(char *buffer, int capacity, void *stream)
{
    Reading *const reading = stream;
    if (reading->failed && reading->read_heading != NULL) {
        return NULL;
    }
    const Text line = take_useful_line(&reading->rest, &reading->line);
    if (reading->line > MAX_LINES) {
        note_problem(reading, reading->line, "the file has more than 2,000,000 lines");
        return NULL;
    }
    if (line.size == 0) {
        return NULL;
    }
    buffer[0] = '\0';
    reading->line_start = line.bytes;
    char plain[MAX_LINE_SIZE + 1];
    if (check_line(reading, line, plain)) {
        if (plain[0] == '[') {
            look_at_heading(reading, plain);
        }
        text_copy(buffer, (size_t)capacity, plain);
        replace_all(buffer, ';', HIDDEN_SEMICOLON);
    }
    return buffer;
}

static int on_entry(void *user, const char *section, const char *key, const char *value)
{
    (void)section;
    Reading *const reading = user;
    char shown[MAX_LINE_SIZE];
    text_copy(shown, sizeof shown, value);
    replace_all(shown, HIDDEN_SEMICOLON, ';');

    Problem problem;
    const Entry entry = {reading->section,      key,      shown, reading->line,
                         reading->section_line, &problem, NULL};
    if (!reading->read_entry(reading->target, &entry)) {
        note_problem(reading, problem.line, problem.cause);
    }
    return 1;
}

bool keyfile_read(Text file, EntryReader read_entry, void *target, Problem *problem)
{
    return keyfile_read_strictly(file, NULL, read_entry, target, problem);
}

bool keyfile_read_strictly(Text file, HeadingReader read_heading, EntryReader read_entry,
                           void *target, Problem *problem)
{
    Reading reading = {
        .rest = file, .read_heading = read_heading, .read_entry = read_entry, .target = target};
    if (file.size > 0 && memchr(file.bytes, '\0', file.size) != NULL) {
        note_problem(&reading, 1, "this is not plain text; save it as UTF-8");
    }
    if (ini_parse_stream(next_line, &reading, on_entry, &reading) != 0) {
        note_problem(&reading, 0, "this is not INI text");
    }
    if (reading.failed) {
        *problem = reading.first_problem;
    }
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
