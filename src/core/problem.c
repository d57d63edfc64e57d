#include "core/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool problem_set(Problem *problem, int line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(problem->cause, sizeof problem->cause, format, values);
    va_end(values);
    problem->line = line;
    return false;
}

bool problem_in_file(Problem *problem, const char *file_name)
{
    const Problem bare = *problem;
    if (bare.line == 0) {
        return problem_set(problem, 0, "%s: %s", file_name, bare.cause);
    }
    return problem_set(problem, bare.line, "%s:%d: %s", file_name, bare.line, bare.cause);
}
