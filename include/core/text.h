/* Text in memory: a view of some, a buffer to build some in, and small things to ask of it. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Has the compiler check a function's format string as it does printf's. */
#define FORMATS_LIKE_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))

typedef struct {
    const char *bytes;
    size_t size;
} Text;

/* Starts as {0}. Once it holds anything, `bytes` ends in a zero that `size` does not count. */
typedef struct {
    char *bytes;
    size_t size, capacity;
} TextBuffer;

Text text_of(const char *string);
Text text_in(const TextBuffer *buffer);
void text_append(TextBuffer *buffer, Text more);
FORMATS_LIKE_PRINTF(2) void text_printf(TextBuffer *buffer, const char *format, ...);
void text_free(TextBuffer *buffer);

/* Without the spaces at either end. */
Text text_trim(Text text);

/* In UTF-8, every byte of a character but the first is 10xxxxxx. */
bool text_continues_a_character(char byte);

/* Copies as many whole characters as fit, and always ends the copy with a zero. */
void text_copy(char *copy, size_t capacity, const char *string);

typedef struct {
    char text[32];
} Digits;

/* 1234567 is "1,234,567". The number is not negative. */
Digits text_with_commas(int64_t number);

bool text_equals(Text a, Text b);

/* Equal, apart from the case of the letters A to Z. */
bool text_matches(const char *a, const char *b);

/* Whether all of `string` is one whole number from `low` to `high`. */
bool text_to_integer(const char *string, int64_t low, int64_t high, int64_t *number);

#endif
