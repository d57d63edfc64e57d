/* Whole files in and out. A problem names the file and the cause. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdio.h>

#include "core/problem.h"

/* Refuses a file larger than `max_size`, even one that never ends. `contents` starts empty,
 * and on success is the caller's to free. */
bool file_read(const char *path, size_t max_size, TextBuffer *contents, Problem *problem);

/* The same for a file that is open already, so a problem gives only the cause. */
bool file_read_stream(FILE *file, size_t max_size, TextBuffer *contents, Problem *problem);

bool file_write(const char *path, Text contents, Problem *problem);

#endif
