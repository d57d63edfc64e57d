/* The few things that neither C nor SDL can do. This is the one file to port. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include "core/text.h"

/* Whether anyone will see what is written to stderr. */
bool system_has_terminal(void);

/* The SDL video drivers worth trying, or NULL for all of them. */
const char *system_video_drivers(void);

/* False only if there is certainly none, which saves loading OpenGL to find out. */
bool system_may_have_gpu(void);

/* Whether there is anywhere to keep a player's files. Call it before SDL_GetPrefPath. */
bool system_find_home(void);

/* Whether this is something, such as a pipe, that reading could wait on for ever. */
bool system_is_special_file(const char *path);

/* The functions below that return an int give 0, or the `errno` of what went wrong. */

/* A folder that is there already is no failure. */
int system_make_folder(const char *path);

/* Makes a new file, and returns once its contents are on the disk itself. */
int system_write_synced(const char *path, Text contents);

/* Renames in one step, over any file at `to`, and then syncs `folder`, which holds `to`. */
int system_replace(const char *from, const char *to, const char *folder);

/* EAGAIN if another process has the lock. A process that dies gives its lock up. */
int system_try_lock(const char *path, int *lock);
void system_unlock(int lock);

/* Asks for large blocks of memory to go back to the system as soon as they are freed. */
void system_return_large_blocks(void);

#endif
