#include "formats/punctuation.h"

#include <string.h>

static const char COMMENT_SIGNS[] = ";#";

/* Editors curl quotes by themselves, each language its own way, and often the wrong way round. */
static const char *const STRAIGHT_QUOTE[] = {"\"", NULL};
static const char *const DOUBLE_QUOTES[] = {"\"", "“", "”", "„", "‟", NULL};
static const char *const SINGLE_QUOTES[] = {"'", "‘", "’", "‚", "‛", NULL};

/* The one rule: ; or # starts a comment, except inside text. Text in quotes runs to the closing
 * quote. Text without them runs to a sign that stands apart, so "Tea; cake" and "Room #1" are
 * whole. */
size_t comment_start(const char *string, Wording wording)
{
    size_t at = wording == FREE_TEXT ? quoted_text(string, NULL) : 0;
    const bool is_in_text = wording == FREE_TEXT && at == 0;
    for (;; at++) {
        at += strcspn(string + at, COMMENT_SIGNS);
        if (string[at] == '\0' || !is_in_text) {
            return at;
        }
        const bool starts_word = at == 0 || string[at - 1] == ' ';
        if (starts_word && (string[at] == ';' || string[at + 1] == ' ')) {
            return at;
        }
    }
}

/* The size of whichever of `marks` the string starts with, or 0. */
static size_t mark_size(const char *string, const char *const *marks)
{
    for (; *marks != NULL; marks++) {
        if (string[0] == (*marks)[0] && strncmp(string, *marks, strlen(*marks)) == 0) {
            return strlen(*marks);
        }
    }
    return 0;
}

static bool ends_value(const char *rest)
{
    const char next = rest[strspn(rest, " ")];
    return next == '\0' || strchr(COMMENT_SIGNS, next) != NULL;
}

static void keep(TextBuffer *text, const char *bytes, size_t size)
{
    if (text != NULL) {
        text_append(text, (Text){bytes, size});
    }
}

/* Two marks in a row stand for one quote. Curly marks may also hold a pair, “like “this” one”. */
static size_t read_quoted(const char *value, const char *const *marks, TextBuffer *text)
{
    const size_t opening = mark_size(value, marks);
    bool is_in_pair = false;
    for (const char *at = value + opening; opening > 0 && *at != '\0';) {
        const size_t mark = mark_size(at, marks);
        const size_t twin = mark > 0 && !is_in_pair ? mark_size(at + mark, marks) : 0;
        const bool starts_word = at == value + opening || at[-1] == ' ';
        size_t size = mark + twin;
        if (mark == 0) {
            size = 1;
            keep(text, at, size);
        } else if (twin > 0) {
            keep(text, "\"", 1);
        } else if (!is_in_pair && ends_value(at + mark)) {
            return (size_t)(at + mark - value);
        } else if (is_in_pair || (starts_word && *at != '"')) {
            is_in_pair = !is_in_pair;
            keep(text, at, size);
        } else {
            return 0;
        }
        at += size;
    }
    return 0;
}

size_t quoted_text(const char *value, TextBuffer *text)
{
    /* Between straight quotes, which are what the game writes, a curly one is only a letter. */
    const bool is_straight = read_quoted(value, STRAIGHT_QUOTE, NULL) > 0;
    const char *const *const marks = is_straight ? STRAIGHT_QUOTE : DOUBLE_QUOTES;
    const size_t size = read_quoted(value, marks, NULL);
    if (size > 0 && text != NULL) {
        read_quoted(value, marks, text);
    }
    return size;
}

static Text without_pair(Text value, const char *const *marks)
{
    const size_t opening = mark_size(value.bytes, marks);
    for (size_t end = opening; opening > 0 && end < value.size; end++) {
        const size_t closing = mark_size(value.bytes + end, marks);
        if (closing > 0 && end + closing == value.size) {
            return (Text){value.bytes + opening, end - opening};
        }
        if (value.bytes[end] == '"' || value.bytes[end] == '\'') {
            break;
        }
    }
    return value;
}

Text without_quotes(Text value)
{
    const Text inside = without_pair(value, DOUBLE_QUOTES);
    return inside.size < value.size ? inside : without_pair(value, SINGLE_QUOTES);
}
