/* Replaces a file whole or not at all: write a temporary file beside it, and then rename that.
 *
 * A symbolic link stays a link, and what it leads to is replaced, keeping its permissions. The
 * functions that return an int give 0 or an `errno`. */
#ifndef PLATFORM_REPLACEMENT_H
#define PLATFORM_REPLACEMENT_H

#include "core/text.h"

/* Where a path leads, once its symbolic links are followed. */
typedef struct {
    TextBuffer path;
    TextBuffer folder; /* ends in a slash */
    const char *name;  /* the end of `path` */
    bool is_through_link;
} Place;

/* Free the place even if this fails. */
int place_find(const char *path, Place *place);
void place_free(Place *place);

/* How the temporary file is named. A fixed name is used again, so that what killed copies of the
 * game leave behind cannot pile up, but only one writer at a time may have it. */
typedef enum {
    TEMPORARY_UNUSED, /* a name that no file has, for a folder that is not ours */
    TEMPORARY_SHARED, /* one for the whole folder, for the holder of the lock */
    TEMPORARY_OWN,    /* after the file */
    TEMPORARY_LATER,  /* the same, for the background, where a write may overlap one of those */
} TemporaryName;

typedef struct {
    Place place;
    TextBuffer temporary; /* empty unless there is such a file to clear away */
} Replacement;

/* Writes the temporary file. Close the replacement even if this fails. */
int replacement_prepare(Replacement *replacement, const char *path, TemporaryName naming,
                        Text contents);
int replacement_commit(Replacement *replacement);

/* One that was not committed leaves nothing behind. */
void replacement_close(Replacement *replacement);

/* All three steps at once. */
int replacement_write(const char *path, TemporaryName naming, Text contents);

#endif
