/* A stored file and its spares: progress.ini, then progress-2.ini, and so on.
 *
 * A file that cannot be wholly read is never written to, so saving goes to the first of them that
 * is sound or missing. Reading goes through them all. Once the first is mended or removed, the
 * next save takes in the spares and deletes them. */
#ifndef SAVE_STORED_FILE_H
#define SAVE_STORED_FILE_H

#include "host/disk.h"

enum {
    MAX_VERSIONS = 9, /* the file and its spares */
    MAX_STORED_FILE_SIZE = 32 * 1024 * 1024,
};

/* Adds what it can of one file to `target`. */
typedef bool (*StoredReader)(Text file, void *target, Problem *problem);

typedef enum {
    VERSION_MISSING,
    VERSION_SOUND,
    VERSION_DAMAGED,
} VersionState;

typedef struct {
    const char *stem; /* "progress" for progress.ini */
    VersionState versions[MAX_VERSIONS];
    bool is_damaged; /* true of any version */
    Problem damage;  /* the first, in words for the player */
} StoredFile;

StoredFile stored_file_read(Disk disk, const char *stem, StoredReader read, void *target);

/* Whether it is damaged, with no sound spare to go by. */
bool stored_file_lacks_spare(const StoredFile *file);

/* `contents` must hold all that was read, and the disk must have been locked since before then. */
bool stored_file_write(const StoredFile *file, Disk disk, Text contents, Problem *problem);

#endif
