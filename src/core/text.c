#include "core/text.h"

#include <assert.h>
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

Text text_trim(Text text)
{
    while (text.size > 0 && text.bytes[0] == ' ') {
        text = (Text){text.bytes + 1, text.size - 1};
    }
    while (text.size > 0 && text.bytes[text.size - 1] == ' ') {
        text.size--;
    }
    return text;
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

/* Most text is short, and so is formatted only once. */
void text_printf(TextBuffer *buffer, const char *format, ...)
{
    char brief[256];
    va_list values;
    va_start(values, format);
    const size_t size = (size_t)vsnprintf(brief, sizeof brief, format, values);
    va_end(values);
    if (size < sizeof brief) {
        text_append(buffer, (Text){brief, size});
        return;
    }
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
    assert(capacity > 0 && "there must be room for the closing zero");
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

bool text_equals(Text a, Text b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

/* Quicker than tolower, which asks the locale about every letter. */
static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_matches(const char *a, const char *b)
{
    while (*a != '\0' && (*a == *b || lower_case(*a) == lower_case(*b))) {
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
