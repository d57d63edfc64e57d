/* Puts a finished trial into words. The first line is the verdict, for scripts to read. */
#ifndef CHECKER_REPORT_H
#define CHECKER_REPORT_H

#include "checker/trial.h"

/* The paths of the answer, and of what the compiler and the answer printed. */
typedef struct {
    const char *source, *compiler_output, *answer_output;
} ReportFiles;

void report_print(const Trial *trial, const Exercise *exercise, ReportFiles files);

#endif
