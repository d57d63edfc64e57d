/* Several texts in one file, as a backup carries them. docs/files.md has the format.
 *
 * Each part is a heading, and then its lines with a bar before each. A heading says what kind of
 * thing follows and no more, so nothing in a bundle can name a file. */
#ifndef FORMATS_BUNDLE_H
#define FORMATS_BUNDLE_H

#include "core/problem.h"

enum {
    MAX_BUNDLE_SIZE = 64 * 1024 * 1024,
    MAX_BUNDLE_PARTS = 10000,
};

typedef enum {
    PART_PROGRESS,
    PART_TROPHIES,
    PART_PACK,
    PART_OWN_PACK, /* one that the player started */
    PART_SUSPENDED,
    PART_SUSPENDED_LEVELS, /* the pack that the game just before it is playing */
    PART_REPLAY,
    PART_KIND_COUNT,
} PartKind;

typedef struct {
    PartKind kind;
    int line; /* of its heading */
    TextBuffer text;
} Part;

/* Starts as {0}. */
typedef struct {
    Part *parts;
    size_t count, capacity;
} Bundle;

/* Whether the file starts as one does. */
bool bundle_is_one(Text file);

/* Free the bundle even if this fails. */
bool bundle_read(Text file, Bundle *bundle, Problem *problem);
void bundle_free(Bundle *bundle);

/* Turns a problem at a line of the part into one at a line of the whole file. Returns false. */
bool bundle_place_problem(const Part *part, Problem *problem);

typedef struct {
    TextBuffer file;
    int part_count;
} BundleWriter;

BundleWriter bundle_begin(void);

/* False, with nothing added, if it would pass a limit or is not text. */
bool bundle_add(BundleWriter *writer, PartKind kind, Text text);

/* The caller frees the file. */
TextBuffer bundle_end(BundleWriter *writer);

#endif
