/* Tries an answer on the named cases, and then beside the solution on seeded inputs.
 *
 * This runs in a process of its own, which the answer may wreck. So it keeps a Trial up to date, in
 * memory that it shares with the process that writes the report. */
#ifndef CHECKER_TRIAL_H
#define CHECKER_TRIAL_H

#include <stdint.h>

#include "checker/exercise.h"

typedef enum {
    /* First, because it is what a trial that never reaches a verdict must say. */
    VERDICT_EARLY_EXIT,
    VERDICT_RIGHT,
    VERDICT_WRONG,
    VERDICT_COMPILE_ERROR,
    VERDICT_COMPILE_LIMIT,
    VERDICT_NO_FUNCTION,
    VERDICT_UNDEFINED,
    VERDICT_FORBIDDEN,
    VERDICT_BAD_INDEX,
    VERDICT_BAD_POINTER,
    VERDICT_STACK_OVERFLOW,
    VERDICT_ABORT,
    VERDICT_CRASH,
    VERDICT_DIVISION,
    VERDICT_ENDLESS_LOOP,
    VERDICT_TOO_SLOW,
    VERDICT_MEMORY,
    VERDICT_OUTPUT,
    VERDICT_COUNT
} Verdict;

typedef struct {
    Verdict verdict;
    unsigned calls;
    /* The latest call. `named` is an index into the exercise's cases, or -1. */
    int named;
    Input input;
    Result expected, actual;
    /* Where it stopped: a line, or else an offset into the compiled answer. Zero is unknown. */
    unsigned line;
    uintptr_t offset;
    /* Dividing a float by zero is allowed, but may explain a wrong result. */
    unsigned float_division_line;
    char symbol[64];
} Trial;

void trial_run(Trial *trial, const Exercise *exercise, Function answer);

#endif
