#include "formats/import_lines.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "formats/lines.h"

static bool starts_with(Text text, const char *start)
{
    for (size_t i = 0; start[i] != '\0'; i++) {
        if (i == text.size ||
            tolower((unsigned char)text.bytes[i]) != tolower((unsigned char)start[i])) {
            return false;
        }
    }
    return true;
}

static Text without_gaps_at_ends(Text text)
{
    while (text.size > 0 && isblank((unsigned char)text.bytes[0])) {
        text = text_after(text, 1);
    }
    while (text.size > 0 && isblank((unsigned char)text.bytes[text.size - 1])) {
        text.size--;
    }
    return text;
}

SetLines set_lines_start(Text file)
{
    SetLines lines = {.rest = text_without_mark(file)};
    set_lines_next(&lines);
    return lines;
}

void set_lines_next(SetLines *lines)
{
    lines->is_over = lines->rest.size == 0;
    if (lines->is_over) {
        lines->line = text_of("");
        return;
    }
    lines->line = without_gaps_at_ends(text_take_line(&lines->rest));
    lines->number++;
}

void set_lines_skip_blanks(SetLines *lines)
{
    while (!lines->is_over && lines->line.size == 0) {
        set_lines_next(lines);
    }
}

bool set_line_is(const SetLines *lines, const char *words)
{
    return lines->line.size == strlen(words) && starts_with(lines->line, words);
}

bool set_line_starts_with(const SetLines *lines, const char *words)
{
    return starts_with(lines->line, words);
}

int set_letter_find(const char *letters, char letter)
{
    const char *const found = letter != '\0' ? strchr(letters, letter) : NULL;
    return found != NULL ? (int)(found - letters) : -1;
}

static utf8proc_int32_t take_character(Text *text)
{
    const utf8proc_uint8_t *const bytes = (const utf8proc_uint8_t *)text->bytes;
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes, (utf8proc_ssize_t)text->size, &character);
    *text = text_after(*text, size > 0 ? (size_t)size : 1);
    return size > 0 ? character : bytes[0]; /* Latin-1 is the first 256 characters of Unicode */
}

void set_text_copy(char *copy, size_t capacity, Text text)
{
    size_t used = 0;
    while (text.size > 0) {
        const utf8proc_int32_t character = take_character(&text);
        const bool is_control = utf8proc_category(character) == UTF8PROC_CATEGORY_CC;
        utf8proc_uint8_t bytes[4];
        const size_t size = (size_t)utf8proc_encode_char(is_control ? ' ' : character, bytes);
        if (used + size >= capacity) {
            break;
        }
        memcpy(&copy[used], bytes, size);
        used += size;
    }
    const Text trimmed = text_trim((Text){copy, used});
    memmove(copy, trimmed.bytes, trimmed.size);
    copy[trimmed.size] = '\0';
}
