#include "core/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

Text text_of(const char *string)
{
    return (Text){string, strlen(string)};
}

Text text_in(const TextBuffer *buffer)
{
    return (Text){buffer->bytes, buffer->size};
}

/* Returns where `size` more bytes go. */
static char *extend(TextBuffer *buffer, size_t size)
{
    buffer->bytes = memory_grow(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    char *const end = buffer->bytes + buffer->size;
    buffer->size += size;
    end[size] = '\0';
    return end;
}

void text_append(TextBuffer *buffer, Text more)
{
    char *const end = extend(buffer, more.size);
    if (more.size > 0) {
        memcpy(end, more.bytes, more.size);
    }
}

void text_printf(TextBuffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    va_start(values, format);
    vsnprintf(extend(buffer, size), size + 1, format, values);
    va_end(values);
}

void text_free(TextBuffer *buffer)
{
    free(buffer->bytes);
    *buffer = (TextBuffer){0};
}

bool text_continues_a_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

void text_copy(char *copy, size_t capacity, const char *string)
{
    size_t size = strlen(string);
    if (size >= capacity) {
        size = capacity - 1;
        while (size > 0 && text_continues_a_character(string[size])) {
            size--;
        }
    }
    memmove(copy, string, size);
    copy[size] = '\0';
}

Digits text_with_commas(int64_t number)
{
    Digits plain;
    Digits grouped = {0};
    const int count = snprintf(plain.text, sizeof plain.text, "%lld", (long long)number);
    for (int from = 0, to = 0; from < count; from++) {
        if (from > 0 && (count - from) % 3 == 0) {
            grouped.text[to++] = ',';
        }
        grouped.text[to++] = plain.text[from];
    }
    return grouped;
}

bool text_matches(const char *a, const char *b)
{
    while (*a != '\0' && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}

bool text_to_integer(const char *string, int64_t low, int64_t high, int64_t *number)
{
    char *end = NULL;
    errno = 0;
    const long long value = strtoll(string, &end, 10);
    if (end == string || *end != '\0' || errno != 0 || value < low || value > high) {
        return false;
    }
    *number = value;
    return true;
}

/* How many bytes the character that starts with this one has; 0 if none may start so. */
static int character_size(unsigned char first)
{
    if (first < 0x80) {
        return iscntrl(first) ? 0 : 1;
    }
    if (first < 0xC2 || first > 0xF4) {
        return 0;
    }
    if (first < 0xE0) {
        return 2;
    }
    return first < 0xF0 ? 3 : 4;
}

/* Rules out control codes, needlessly long forms, UTF-16 halves and numbers past Unicode's end. */
static bool may_start_with(unsigned char first, unsigned char second)
{
    switch (first) {
    case 0xC2:
    case 0xE0:
        return second >= 0xA0;
    case 0xED:
        return second < 0xA0;
    case 0xF0:
        return second >= 0x90;
    case 0xF4:
        return second < 0x90;
    default:
        return true;
    }
}

bool text_is_printable(const char *string)
{
    while (*string != '\0') {
        const int size = character_size((unsigned char)*string);
        if (size == 0 || !may_start_with((unsigned char)string[0], (unsigned char)string[1])) {
            return false;
        }
        for (int i = 1; i < size; i++) {
            if (!text_continues_a_character(string[i])) {
                return false;
            }
        }
        string += size;
    }
    return true;
}
