/* The player's folder on the real machine.
 *
 * It is looked for each time that it is needed, so a home folder that turns up late is used. */
#ifndef PLATFORM_STORAGE_H
#define PLATFORM_STORAGE_H

#include "core/date.h"
#include "platform/writer.h"

/* Starts as {0}, and must outlive its Disk. */
typedef struct {
    int lock;
    atomic_ulong lock_holder; /* a thread's id, or 0 */
    int claims;               /* the file that they are made on, while `claim_count` is not 0 */
    int claim_count;
    Writer writer;
} Storage;

Disk storage_disk(Storage *storage);

/* Saves it under a name that no other has, and gives where. `path` is the caller's to free. */
bool storage_keep_screenshot(Date today, Text png, TextBuffer *path, Problem *problem);

#endif
