/* Compares an answer with the expected one, as words, and stops at the first that differs. */
#ifndef EXERCISES_CHECK_H
#define EXERCISES_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exercises.h"

typedef struct {
    char text[96];
} Words;

/* A macro, so that the message can quote the call. */
#define CHECK(kind, what, call, expected, hint) \
    check(what, #call, say_##kind(call), say_##kind(expected), hint)

static inline void check(const char *what, const char *call, Words actual, Words expected,
                         const char *hint)
{
    if (strcmp(actual.text, expected.text) != 0) {
        printf("  Case:      %s\n", what);
        printf("  Call:      %s\n", call);
        printf("  Expected:  %s\n", expected.text);
        printf("  Came back: %s\n", actual.text);
        printf("  Hint:      %s\n", hint);
        exit(EXIT_FAILURE);
    }
}

/* To three decimal places, so that rounding is forgiven. Adding zero turns -0 into 0. */
static inline double tidy(float value)
{
    return round((double)value * 1000.0) / 1000.0 + 0.0;
}

static inline Words say_bool(bool value)
{
    Words words;
    snprintf(words.text, sizeof words.text, "%s", value ? "true" : "false");
    return words;
}

static inline Words say_int(int value)
{
    Words words;
    snprintf(words.text, sizeof words.text, "%d", value);
    return words;
}

static inline Words say_float(float value)
{
    Words words;
    snprintf(words.text, sizeof words.text, "%g", tidy(value));
    return words;
}

static inline Words say_vec2(Vec2 value)
{
    Words words;
    snprintf(words.text, sizeof words.text, "x %g, y %g", tidy(value.x), tidy(value.y));
    return words;
}

static inline Words say_box(Box value)
{
    Words words;
    snprintf(words.text, sizeof words.text, "x %d, y %d, w %d, h %d", value.x, value.y, value.w,
             value.h);
    return words;
}

static inline Words say_bear(Bear value)
{
    Words words;
    snprintf(words.text, sizeof words.text, "x %d, width %d, velocity %d", value.x, value.width,
             value.velocity);
    return words;
}

static inline Words say_timer(Timer value)
{
    Words words;
    snprintf(words.text, sizeof words.text, "frame %d, elapsed_ms %d", value.frame,
             value.elapsed_ms);
    return words;
}

#endif
