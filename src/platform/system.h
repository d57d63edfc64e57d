/* The few things that neither C nor SDL can do. Each system has a system_NAME.c of them. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include <stdio.h>

#include "core/text.h"

enum {
    PIPE_PATIENCE_SECONDS = 2,
    NS_PER_SECOND = 1000000000,
};

/* Call it before anything is printed, and before SDL starts. */
void system_start(void);

/* Whether anyone will see what is written to stderr. */
bool system_has_terminal(void);

/* The SDL video drivers worth trying, or NULL for all of them. */
const char *system_video_drivers(void);

/* False only if there is certainly none, which saves loading OpenGL to find out. */
bool system_may_have_gpu(void);

/* Whether there is anywhere to keep a player's files. Call it before SDL_GetPrefPath. */
bool system_find_home(void);

/* The home folder itself, or NULL. */
const char *system_home(void);

/* Where the last name in a path starts, after its folders and any drive. */
const char *system_file_name(const char *path);

/* Whether this is something, such as a pipe, that reading could wait on for ever. */
bool system_is_special_file(const char *path);

typedef enum {
    FILE_MISSING,
    FILE_ORDINARY,
    FILE_FOLDER,
    FILE_PIPE,
    FILE_DEVICE, /* such as a terminal, or /dev/null */
    FILE_OTHER,
} FileKind;

typedef struct {
    FileKind kind;
    uint64_t device, number; /* the same under every name that the file has */
    uint64_t size;
    uint64_t changed_ns; /* since some fixed time */
    bool is_read_only;
    bool is_stdout, is_stderr;
} FileFacts;

/* The functions below that return an int give 0, or the `errno` of what went wrong. */

/* Looks through any symbolic links. A missing file is no failure. */
int system_look_at(const char *path, FileFacts *facts);

typedef void (*NameVisitor)(void *target, const char *name);

/* Shows the name of everything in a folder, even "." and "..". */
int system_list_folder(const char *path, NameVisitor visit, void *target);

/* Replaces `path` with where its symbolic links lead, whether or not anything is there. */
int system_follow_links(TextBuffer *path);

/* Like fopen, but gives ENXIO for a named pipe whose other end no program opens within
 * PIPE_PATIENCE_SECONDS. Once it is open, the other end may be as slow as it likes. */
int system_open(const char *path, const char *mode, FILE **file);

/* Writes and flushes. A reader that has gone is a failure, and does not end the program. */
int system_write_stream(FILE *stream, Text contents);

/* Gives `to` the permissions of `from`, if there is such a file. */
void system_copy_permissions(const char *from, const char *to);

/* A folder that is there already is no failure. */
int system_make_folder(const char *path);

/* Makes a new file, and returns once its contents are on the disk itself. */
int system_write_synced(const char *path, Text contents);

/* Renames in one step, over any file at `to`, and then syncs `folder`, which holds `to`. */
int system_replace(const char *from, const char *to, const char *folder);

/* EAGAIN if another process has the lock. A process that dies gives its lock up. */
int system_try_lock(const char *path, int *lock);
void system_unlock(int lock);

/* A file whose bytes are locked one by one, or -1. system_unlock closes it. */
int system_open_lock_file(const char *path);

/* Takes the lock or gives it up. EAGAIN if another process has it. */
int system_lock_byte(int lock, int place, bool take);

/* Has a closed terminal ask the game to quit, as SIGTERM does. Call it once SDL has started. */
void system_quit_on_hangup(void);

/* Asks for large blocks of memory to go back to the system as soon as they are freed. */
void system_return_large_blocks(void);

#endif
