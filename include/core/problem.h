/* Why something failed, in words for the player. Whoever knows the file's name adds it. */
#ifndef CORE_PROBLEM_H
#define CORE_PROBLEM_H

#include "core/text.h"

enum {
    PROBLEM_SIZE = 1024
};

typedef struct {
    int line; /* 0 when no one line is at fault */
    char cause[PROBLEM_SIZE];
} Problem;

/* Both return false, so that a function can end with `return problem_set(...)`. */
FORMATS_LIKE_PRINTF(3) bool problem_set(Problem *problem, int line, const char *format, ...);

/* Turns the cause into "FILE:LINE: cause". */
bool problem_in_file(Problem *problem, const char *file_name);

#endif
