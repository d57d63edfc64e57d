/* The player's folder, as `app` sees it. Files are named from that folder: "replays/1f.replay".
 *
 * A problem gives only the cause; the caller knows which file it asked for. */
#ifndef HOST_DISK_H
#define HOST_DISK_H

#include "core/problem.h"

typedef enum {
    DISK_READ,
    DISK_MISSING,
    DISK_UNREADABLE, /* or too large */
} DiskResult;

typedef enum {
    LOCK_TAKEN,
    LOCK_BUSY, /* another copy has it, most likely only for a moment */
    LOCK_FAILED,
} LockResult;

/* {0} is no disk at all: nothing is read, nothing is kept, and nobody is told. */
typedef struct {
    void *context; /* handed to each function */

    /* `contents` starts empty, and is the caller's to free. */
    DiskResult (*read)(void *context, const char *name, size_t max_size, TextBuffer *contents,
                       Problem *problem);

    /* Keeps other copies of the game from saving. Never waits for them. */
    LockResult (*lock)(void *context, Problem *problem);
    void (*unlock)(void *context);

    /* These two need the lock. Whatever happens, a file is left wholly old or wholly new. */
    bool (*write)(void *context, const char *name, Text contents, Problem *problem);
    void (*remove)(void *context, const char *name);
} Disk;

#endif
