/* Whole files in and out. A problem names the file and the cause. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include "host/disk.h"

enum {
    FILE_START_SIZE = 16 * 1024
};

/* Turns an `errno`, unless it is 0, into a problem. */
bool file_check(const char *path, int error, Problem *problem);

/* Refuses a file larger than `max_size`, even one that never ends. `contents` starts empty,
 * and on success is the caller's to free. */
bool file_read(const char *path, size_t max_size, TextBuffer *contents, Problem *problem);

/* These two do what a Disk's `read` and `list` promise, for a path. */
DiskResult file_read_ordinary(const char *path, size_t max_size, TextBuffer *contents,
                              Problem *problem);
void file_list(const char *folder, FileVisitor visit, void *target);

/* Up to FILE_START_SIZE bytes, to see what kind of file it is. Free `start` even on failure. */
bool file_read_start(const char *path, TextBuffer *start, Problem *problem);

/* Whether two paths lead to one file, by any name or link, even one that is not yet made. */
bool file_is_same(const char *a, const char *b);

/* Tries out the folder that file_write would use, and leaves nothing in it. */
bool file_can_write(const char *path, Problem *problem);

/* Makes or replaces an ordinary file, whole or not at all. A symbolic link stays a link, and the
 * file keeps its permissions. */
bool file_write(const char *path, Text contents, Problem *problem);

#endif
