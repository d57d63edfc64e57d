/* Writes files whole, one at a time, on another thread, so that no frame waits for the disk. */
#ifndef PLATFORM_WRITER_H
#define PLATFORM_WRITER_H

#include "host/disk.h"
#include "host/task.h"

enum {
    PATH_SIZE = 4096
};

/* Starts as {0}. While it is busy, its thread alone may change anything but `turn`. */
typedef struct {
    Task task;
    atomic_int turn; /* settles whether a write is called off or goes in */
    char path[PATH_SIZE];
    Composer compose;
    void *draft;
    int error;
} Writer;

bool writer_is_busy(const Writer *writer);

/* The writer must not be busy. */
void writer_start(Writer *writer, const char *path, Composer compose, void *draft);

/* Once this returns, a write to `path` that was started earlier can no longer replace the file. */
void writer_call_off(Writer *writer, const char *path);

#endif
