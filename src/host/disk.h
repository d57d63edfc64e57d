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

typedef enum {
    LATER_DONE,
    LATER_BUSY,
    LATER_FAILED,
} LaterState;

/* Makes a file's contents. It may be run on another thread, so it touches only its arguments. */
typedef void (*Composer)(void *draft, TextBuffer *contents);

typedef struct {
    const char *name; /* within its folder */
    uint64_t size;
    uint64_t stamp; /* changes when the file does */
} ListedFile;

typedef void (*FileVisitor)(void *target, ListedFile file);

/* {0} is no disk at all: nothing is read, nothing is kept, and nobody is told. */
typedef struct {
    void *context; /* handed to each function */

    /* `contents` starts empty, and is the caller's to free. */
    DiskResult (*read)(void *context, const char *name, size_t max_size, TextBuffer *contents,
                       Problem *problem);

    /* Shows each ordinary file in a folder, in no order. A missing folder has none. May be NULL. */
    void (*list)(void *context, const char *folder, FileVisitor visit, void *target);

    /* Adds the whole path of a file, or of "folder/", and makes the folder, so that the player can
     * find it. May be NULL. */
    bool (*locate)(void *context, const char *name, TextBuffer *path);

    /* Keeps other copies of the game from saving. Never waits for them. A Task may lock the
     * disk, and then read, write and remove, while the main thread goes on using it. */
    LockResult (*lock)(void *context, Problem *problem);
    void (*unlock)(void *context);

    /* These two need the lock, or a claim on the file. Whatever happens, a file is left wholly old
     * or wholly new. */
    bool (*write)(void *context, const char *name, Text contents, Problem *problem);
    void (*remove)(void *context, const char *name);

    /* Keeps one file from other copies of the game, until it is released or this copy dies. False
     * if another has it. A disk that only reads has none of these. */
    bool (*claim)(void *context, const char *name);
    void (*release)(void *context, const char *name);

    /* Composes and writes a claimed file in the background. While that is busy, start no other and
     * leave the draft alone. Writing or removing the file calls it off. */
    void (*write_later)(void *context, const char *name, Composer compose, void *draft);
    LaterState (*later_state)(void *context, Problem *problem);
} Disk;

#endif
