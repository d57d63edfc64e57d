/* Walking a file's lines. What their values mean is in entry.c. */
#include "sim/keyfile.h"

#include <ctype.h>
#include <ini.h>
#include <string.h>

/* inih would cut a name like "Tea ; cake" at its semicolon, so it is shown this instead. */
static const char HIDDEN_SEMICOLON = '\1';

typedef struct {
    Text rest;
    int line, section_line;
    HeadingReader read_heading; /* or NULL */
    EntryReader read_entry;
    void *target;
    bool failed;
    Problem first_problem;
} Reading;

static void note_problem(Reading *reading, int line, const char *cause)
{
    if (!reading->failed || line < reading->first_problem.line) {
        problem_set(&reading->first_problem, line, "%s", cause);
    }
    reading->failed = true;
}

static void replace_all(char *string, char from, char to)
{
    for (char *at = strchr(string, from); at != NULL; at = strchr(at + 1, from)) {
        *at = to;
    }
}

/* Takes one line off the front, however it ends, without the space around it. */
static Text take_line(Text *rest)
{
    Text line = {rest->bytes, 0};
    while (line.size < rest->size && line.bytes[line.size] != '\n' &&
           line.bytes[line.size] != '\r') {
        line.size++;
    }
    const size_t left = rest->size - line.size;
    const bool crlf = left >= 2 && memcmp(line.bytes + line.size, "\r\n", 2) == 0;
    const size_t ending = crlf ? 2 : (size_t)(left > 0);
    *rest = (Text){line.bytes + line.size + ending, left - ending};

    while (line.size > 0 && isblank((unsigned char)line.bytes[0])) {
        line = (Text){line.bytes + 1, line.size - 1};
    }
    while (line.size > 0 && isblank((unsigned char)line.bytes[line.size - 1])) {
        line.size--;
    }
    return line;
}

static bool says_nothing(Text line)
{
    return line.size == 0 || line.bytes[0] == ';' || line.bytes[0] == '#';
}

static void copy_trimmed(char copy[MAX_LINE_SIZE], Text padded)
{
    const Text trimmed = take_line(&padded);
    memcpy(copy, trimmed.bytes, trimmed.size);
    copy[trimmed.size] = '\0';
}

/* inih reports only keys. It would pass over an empty section, and a key on a heading's line. */
static void look_at_heading(Reading *reading, Text line)
{
    const char *const end = memchr(line.bytes, ']', line.size);
    if (end == NULL) {
        return; /* this much it does notice */
    }
    reading->section_line = reading->line;
    Text after = {end + 1, line.size - (size_t)(end + 1 - line.bytes)};
    if (!says_nothing(take_line(&after))) {
        note_problem(reading, reading->line, "a [section] needs a line to itself");
    }
    if (reading->read_heading == NULL) {
        return;
    }
    Text ahead = reading->rest;
    Text next = {0};
    while (says_nothing(next) && ahead.size > 0) {
        next = take_line(&ahead);
    }
    char name[MAX_LINE_SIZE];
    copy_trimmed(name, (Text){line.bytes + 1, (size_t)(end - line.bytes - 1)});
    Problem problem;
    const Entry heading = {name, "", "", reading->line, reading->line, &problem};
    if (!reading->read_heading(reading->target, &heading,
                               says_nothing(next) || next.bytes[0] == '[')) {
        note_problem(reading, problem.line, problem.cause);
    }
}

/* Feeds inih, whose own handling of long and indented lines depends on how it was built. */
static char *next_line(char *buffer, int capacity, void *stream)
{
    Reading *const reading = stream;
    if (reading->rest.size == 0) {
        return NULL;
    }
    const Text line = take_line(&reading->rest);
    reading->line++;
    buffer[0] = '\0';
    if (says_nothing(line)) {
        return buffer;
    }
    if (line.size > MAX_LINE_SIZE || line.size >= (size_t)capacity) {
        note_problem(reading, reading->line, "the line is longer than 190 bytes");
        return buffer;
    }
    memcpy(buffer, line.bytes, line.size);
    buffer[line.size] = '\0';
    replace_all(buffer, ';', HIDDEN_SEMICOLON);
    if (buffer[0] == '[') {
        look_at_heading(reading, line);
    }
    return buffer;
}

static int on_entry(void *user, const char *section, const char *key, const char *value)
{
    Reading *const reading = user;
    char shown[MAX_LINE_SIZE];
    text_copy(shown, sizeof shown, value);
    replace_all(shown, HIDDEN_SEMICOLON, ';');

    char name[MAX_LINE_SIZE];
    copy_trimmed(name, text_of(section));

    Problem problem;
    const Entry entry = {name, key, shown, reading->line, reading->section_line, &problem};
    if (!reading->read_entry(reading->target, &entry)) {
        note_problem(reading, problem.line, problem.cause);
    }
    return 1;
}

bool keyfile_read(Text file, EntryReader read_entry, void *target, Problem *problem)
{
    return keyfile_read_with_headings(file, NULL, read_entry, target, problem);
}

bool keyfile_read_with_headings(Text file, HeadingReader read_heading, EntryReader read_entry,
                                void *target, Problem *problem)
{
    if (file.size >= 3 && memcmp(file.bytes, "\xEF\xBB\xBF", 3) == 0) {
        file = (Text){file.bytes + 3, file.size - 3}; /* so that line 1 is a line like any other */
    }
    Reading reading = {
        .rest = file, .read_heading = read_heading, .read_entry = read_entry, .target = target};
    const int bad_line = ini_parse_stream(next_line, &reading, on_entry, &reading);
    if (bad_line != 0) {
        note_problem(&reading, bad_line, "expected [section] or key = value");
    }
    if (file.size > 0 && memchr(file.bytes, '\0', file.size) != NULL) {
        return problem_set(problem, 1, "this is not plain text; save it as UTF-8");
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
