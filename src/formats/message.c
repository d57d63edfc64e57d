#include "formats/message.h"

#include <ctype.h>
#include <string.h>

#include "formats/lines.h"

static const char FENCE[] = "```";

/* With its ending. */
static Text take_line(Text *rest)
{
    const char *const newline = memchr(rest->bytes, '\n', rest->size);
    const Text line = {rest->bytes,
                       newline != NULL ? (size_t)(newline - rest->bytes) + 1 : rest->size};
    *rest = text_after(*rest, line.size);
    return line;
}

static Text words_of(Text line)
{
    while (line.size > 0 && isspace((unsigned char)line.bytes[0])) {
        line = text_after(line, 1);
    }
    while (line.size > 0 && isspace((unsigned char)line.bytes[line.size - 1])) {
        line.size--;
    }
    return line;
}

static bool starts_with_one_of(Text text, const char *signs)
{
    return text.size > 0 && text.bytes[0] != '\0' && strchr(signs, text.bytes[0]) != NULL;
}

static Text unquoted(Text line)
{
    while (starts_with_one_of(words_of(line), ">")) {
        line = text_after(line, (size_t)(words_of(line).bytes - line.bytes) + 1);
        line = text_after(line, starts_with_one_of(line, " "));
    }
    return line;
}

static bool ends_with(Text words, const char *ending)
{
    const size_t size = strlen(ending);
    bool matches = words.size >= size;
    for (size_t i = 0; matches && i < size; i++) {
        matches = tolower((unsigned char)words.bytes[words.size - size + i]) == ending[i];
    }
    return matches;
}

/* What follows any letters, digits and spaces. */
static Text after_name(Text words)
{
    while (words.size > 0 &&
           (isalnum((unsigned char)words.bytes[0]) || starts_with_one_of(words, " \t_-"))) {
        words = text_after(words, 1);
    }
    return words;
}

static bool is_heading(Text words)
{
    if (!starts_with_one_of(words, "[")) {
        return false;
    }
    const Text bracket = after_name(text_after(words, 1));
    if (!starts_with_one_of(bracket, "]")) {
        return false;
    }
    const Text rest = words_of(text_after(bracket, 1));
    return rest.size == 0 || starts_with_one_of(rest, "#;");
}

/* "Have fun =)" ends in a face, but "name =Pop" does not. */
static bool is_face(Text eyes)
{
    const Text mouth = text_after(eyes, 1);
    return starts_with_one_of(mouth, ")(") ||
           (starts_with_one_of(mouth, "DP") && (mouth.size == 1 || mouth.bytes[1] == ' '));
}

static bool is_entry(Text words)
{
    const Text sign = after_name(words);
    return sign.size < words.size && starts_with_one_of(sign, "=") && !is_face(sign);
}

static size_t first_word_size(Text words)
{
    size_t size = 0;
    while (size < words.size && isalpha((unsigned char)words.bytes[size])) {
        size++;
    }
    return size;
}

static bool starts_like_an_entry_of(Text words, Text pack)
{
    const size_t size = first_word_size(words);
    bool is_found = false;
    while (pack.size > 0 && size > 0 && !is_found) {
        const Text other = words_of(take_line(&pack));
        is_found = first_word_size(other) == size && memcmp(other.bytes, words.bytes, size) == 0;
    }
    return is_found;
}

/* A line that may be a sign-off, but is more likely the pack's: "[bears", "row rrgg", or, with no
 * blank line above it, "cuont 3" and "hint: Go left". */
static bool is_likely_slip(Text words, Text pack, bool is_attached)
{
    if (starts_with_one_of(words, "[")) {
        return first_word_size(text_after(words, 1)) > 0;
    }
    if (first_word_size(words) == 0) {
        return false;
    }
    const bool ends_in_number = isdigit((unsigned char)words.bytes[words.size - 1]);
    const bool has_key = islower((unsigned char)words.bytes[0]) &&
                         starts_with_one_of(after_name(words), ":") && !is_face(after_name(words));
    return (is_attached && (ends_in_number || has_key)) || starts_like_an_entry_of(words, pack);
}

static bool is_comment_or_blank(Text words)
{
    return words.size == 0 || starts_with_one_of(words, "#;");
}

/* From the first heading on, with the comments above it. Empty if that is not a pack's or a
 * level's. The heading may be on the greeting's own line. */
static Text after_greeting(Text message)
{
    Text start = message;
    for (Text rest = message; rest.size > 0;) {
        const Text words = words_of(unquoted(take_line(&rest)));
        if (is_comment_or_blank(words)) {
            continue;
        }
        if (is_heading(words)) {
            const Text name = {words.bytes, words.size - after_name(text_after(words, 1)).size + 1};
            return ends_with(name, "[pack]") || ends_with(name, "[level]") ? start : (Text){0};
        }
        if (ends_with(words, "[pack]")) {
            return text_after(message, (size_t)(words.bytes - message.bytes) + words.size -
                                           strlen("[pack]"));
        }
        start = rest;
    }
    return (Text){0};
}

/* A stray line inside the pack is kept, so that reading it names the mistake. */
static Text copy_until_sign_off(Text rest, TextBuffer *found)
{
    TextBuffer doubtful = {0};
    Text attached = {0}; /* the first doubtful line, if no blank one sets it apart */
    bool follows_words = false;
    bool is_fenced_off = false;
    while (rest.size > 0 && !is_fenced_off) {
        Text line = unquoted(take_line(&rest));
        is_fenced_off = ends_with(words_of(line), FENCE);
        if (is_fenced_off) {
            line = words_of(line);
            line.size -= strlen(FENCE);
        }
        const Text words = words_of(line);
        const bool is_first_doubt = doubtful.size == 0;
        text_append(&doubtful, line);
        if (is_heading(words) || is_entry(words) ||
            (is_first_doubt && (is_comment_or_blank(words) ||
                                is_likely_slip(words, text_in(found), follows_words)))) {
            text_append(found, text_in(&doubtful));
            text_free(&doubtful);
            attached = (Text){0};
        } else if (is_first_doubt && follows_words) {
            attached = words;
        }
        follows_words = words.size > 0;
    }
    text_free(&doubtful);
    return attached;
}

Text message_unwrap(Text message, TextBuffer *found)
{
    const Text pack = after_greeting(text_without_mark(message));
    if (pack.size == 0) {
        text_append(found, message);
        return (Text){0};
    }
    return copy_until_sign_off(pack, found);
}
