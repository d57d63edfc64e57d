/* The files that --record and --screenshot write, without ever destroying anything.
 *
 * Each is checked before the game starts, and written whole or not at all when it ends. It may
 * replace only an empty file, or one of its own kind. */
#ifndef CLI_OUTPUT_FILE_H
#define CLI_OUTPUT_FILE_H

#include <stdio.h>

#include "cli/options.h"

typedef enum {
    OUTPUT_REPLAY,
    OUTPUT_SCREENSHOT,
} OutputKind;

/* Starts as {0}. */
typedef struct {
    OutputKind kind;
    const char *path; /* NULL if it was not asked for */
    FILE *stream;     /* a pipe or a device, held open; NULL for an ordinary file */
} OutputFile;

/* Checks the path that the options give for this kind, if they give one. */
bool output_file_open(OutputFile *file, OutputKind kind, const Options *options, Problem *problem);
bool output_file_write(const OutputFile *file, Text contents, Problem *problem);
void output_file_close(OutputFile *file);

#endif
