#include "formats/pack_edit.h"

#include <string.h>

#include "core/array.h"
#include "formats/lines.h"

static const char *end_of(Text text)
{
    return text.bytes + text.size;
}

static Text between(const char *start, const char *end)
{
    return (Text){start, (size_t)(end - start)};
}

static bool is_line_break(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* From `start` to the end of its line, with the line's ending. */
static Text line_from(Text file, const char *start)
{
    Text rest = between(start, end_of(file));
    text_take_line(&rest);
    return between(start, rest.bytes);
}

static const char *start_of_line(Text file, const char *at)
{
    while (at > file.bytes && !is_line_break(at[-1])) {
        at--;
    }
    return at;
}

/* The line that ends at `end`, which is not the start of the file. */
static Text line_before(Text file, const char *end)
{
    const char *at = end;
    at -= at[-1] == '\n';
    at -= at > file.bytes && at[-1] == '\r';
    return between(start_of_line(file, at), end);
}

static Text without_ending(Text line)
{
    while (line.size > 0 && is_line_break(line.bytes[line.size - 1])) {
        line.size--;
    }
    return line;
}

static Text words_of(Text line)
{
    const char *start = text_without_mark(line).bytes;
    while (start < end_of(line) && (*start == ' ' || *start == '\t')) {
        start++;
    }
    return text_trim(without_ending(between(start, end_of(line))));
}

static bool is_blank(Text line)
{
    return words_of(line).size == 0;
}

static bool is_comment(Text line)
{
    const Text words = words_of(line);
    return words.size > 0 && (words.bytes[0] == '#' || words.bytes[0] == ';');
}

static Text line_ending(Text file)
{
    const Text first = line_from(file, file.bytes);
    const Text ending = between(end_of(without_ending(first)), end_of(first));
    return ending.size > 0 ? ending : text_of("\n");
}

static void append_lines(TextBuffer *edited, Text lines, Text ending)
{
    for (const char *at = lines.bytes; at < end_of(lines);) {
        const Text line = line_from(lines, at);
        text_append(edited, without_ending(line));
        text_append(edited, ending);
        at = end_of(line);
    }
}

static void finish_line(TextBuffer *edited, Text ending)
{
    if (edited->size > 0 && !is_line_break(edited->bytes[edited->size - 1])) {
        text_append(edited, ending);
    }
}

/* Where the level's comments start. Past the last level, that is the end of the file. */
static const char *start_of_comments(Text file, const Pack *pack, int index)
{
    if (index == pack->count) {
        return end_of(file);
    }
    const char *start = start_of_line(file, pack->levels[index].text.bytes);
    while (start > file.bytes && is_comment(line_before(file, start))) {
        start = line_before(file, start).bytes;
    }
    return start;
}

Text pack_level_with_comments(Text file, const Pack *pack, int index)
{
    return between(start_of_comments(file, pack, index), start_of_comments(file, pack, index + 1));
}

/* From the first line that says anything to the last. */
static Text without_outer_comments(Text lines)
{
    const char *start = end_of(lines);
    const char *end = start;
    for (const char *at = lines.bytes; at < end_of(lines);) {
        const Text line = line_from(lines, at);
        at = end_of(line);
        if (!is_blank(line) && !is_comment(line)) {
            start = line.bytes < start ? line.bytes : start;
            end = at;
        }
    }
    return between(start, end);
}

static Text without_last_blank_lines(Text lines)
{
    while (lines.size > 0 && is_blank(line_before(lines, end_of(lines)))) {
        lines.size -= line_before(lines, end_of(lines)).size;
    }
    return lines;
}

void pack_replace_level(Text file, const Pack *pack, int index, Text level, TextBuffer *edited)
{
    const Text old = without_outer_comments(pack_level_with_comments(file, pack, index));
    text_append(edited, between(file.bytes, old.bytes));
    finish_line(edited, line_ending(file));
    append_lines(edited, without_outer_comments(level), line_ending(file));
    text_append(edited, between(end_of(old), end_of(file)));
}

void pack_insert_level(Text file, const Pack *pack, int index, Text level, TextBuffer *edited)
{
    const Text ending = line_ending(file);
    const Text before = between(file.bytes, start_of_comments(file, pack, index));
    text_append(edited, before);
    finish_line(edited, ending);
    if (!is_blank(line_before(file, end_of(before)))) {
        text_append(edited, ending);
    }
    append_lines(edited, without_last_blank_lines(level), ending);
    if (index < pack->count) {
        text_append(edited, ending);
        text_append(edited, between(end_of(before), end_of(file)));
    }
}

void pack_remove_level(Text file, const Pack *pack, int index, TextBuffer *edited)
{
    const Text level = pack_level_with_comments(file, pack, index);
    const Text before = between(file.bytes, level.bytes);
    text_append(edited, index == pack->count - 1 ? without_last_blank_lines(before) : before);
    text_append(edited, between(end_of(level), end_of(file)));
}

void pack_move_level(Text file, const Pack *pack, int from, int to, TextBuffer *edited)
{
    TextBuffer without = {0};
    pack_remove_level(file, pack, from, &without);
    Pack rest;
    Problem unused; /* taking a level out makes no mistake */
    pack_read_unfinished(text_in(&without), &rest, &unused);
    pack_insert_level(text_in(&without), &rest, to, pack_level_with_comments(file, pack, from),
                      edited);
    pack_free(&rest);
    text_free(&without);
}

typedef struct {
    const char *key;
    const char *old_value, *new_value;
    int line; /* 0 if the file leaves the key out */
} HeadKey;

typedef struct {
    HeadKey keys[3];
    int last_line; /* of any key */
} HeadChange;

static bool note_line(void *target, const Entry *entry)
{
    HeadChange *const change = target;
    for (int i = 0; i < COUNT_OF(change->keys); i++) {
        if (entry_is(entry, change->keys[i].key)) {
            change->keys[i].line = entry->line;
        }
    }
    change->last_line = entry->line;
    return true;
}

/* Writes the changed keys that belong on this line, and says whether there were any. */
static bool write_keys_of_line(const HeadChange *change, int line, Text ending, TextBuffer *edited)
{
    TextBuffer lines = {0};
    for (int i = 0; i < COUNT_OF(change->keys); i++) {
        const HeadKey key = change->keys[i];
        if (key.line == line && strcmp(key.old_value, key.new_value) != 0) {
            keyfile_write_text(&lines, key.key, key.new_value);
        }
    }
    const bool has_any = lines.size > 0;
    if (has_any) {
        finish_line(edited, ending);
        append_lines(edited, text_in(&lines), ending);
    }
    text_free(&lines);
    return has_any;
}

void pack_change_head(Text file, const Pack *pack, const PackHead *head, TextBuffer *edited)
{
    HeadChange change = {.keys = {{"title", pack->head.title, head->title, 0},
                                  {"author", pack->head.author, head->author, 0},
                                  {"id", pack->head.id, head->id, 0}}};
    Problem unused; /* the pack has been read once already */
    keyfile_read(between(file.bytes, start_of_comments(file, pack, 0)), note_line, &change,
                 &unused);
    const Text ending = line_ending(file);
    const char *at = file.bytes;
    for (int number = 1; number <= change.last_line; number++) {
        const Text line = line_from(file, at);
        if (!write_keys_of_line(&change, number, ending, edited)) {
            text_append(edited, line);
        }
        at = end_of(line);
    }
    write_keys_of_line(&change, 0, ending, edited);
    text_append(edited, between(at, end_of(file)));
}

void pack_take_text(Pack *pack, TextBuffer *file, TextBuffer edited)
{
    pack_free(pack);
    text_free(file);
    *file = edited;
    Problem unused;
    pack_read_unfinished(text_in(file), pack, &unused);
}

static void hash_lines(Hash *hash, Text lines)
{
    for (const char *at = lines.bytes; at < end_of(lines);) {
        const Text line = line_from(lines, at);
        const Text words = words_of(line);
        if (words.size > 0) {
            hash_word(hash, words.size);
            hash_bytes(hash, words.bytes, words.size);
        }
        at = end_of(line);
    }
}

Hash pack_fingerprint(const Pack *pack)
{
    Hash hash = HASH_START;
    hash_lines(&hash, text_of(pack->head.title));
    hash_lines(&hash, text_of(pack->head.author));
    for (int i = 0; i < pack->count; i++) {
        hash_lines(&hash, pack->levels[i].text);
    }
    return hash;
}
