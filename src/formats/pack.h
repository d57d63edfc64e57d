/* A pack: one text file of levels for one game, with a title and an author.
 *
 * After [pack], each [level] starts another level. A file with no [pack] is one level by itself.
 * Reading a pack only finds where its levels are; each is read when it is wanted. */
#ifndef FORMATS_PACK_H
#define FORMATS_PACK_H

#include "formats/level_format.h"

enum {
    MAX_PACK_FILE_SIZE = 4 * 1024 * 1024,
    MAX_PACK_LEVELS = 1000,
};

typedef struct {
    char game[ID_SIZE];
    char title[TITLE_SIZE];
    char author[TITLE_SIZE];
    char id[ID_SIZE]; /* "" if the file gives none: see pack_id */
} PackHead;

typedef struct {
    Text text; /* a view of the file */
    int first_line;
} PackedLevel;

/* Starts as {0}. */
typedef struct {
    PackHead head;
    bool is_lone_level;
    PackedLevel *levels;
    size_t capacity;
    int count;
} Pack;

/* The file must outlast the pack. Free the pack even if this fails. */
bool pack_read(Text file, Pack *pack, Problem *problem);
void pack_free(Pack *pack);

/* For another file that carries levels, as a replay does. Show the first each heading that
 * belongs to a level, and the second where the first heading after them starts, or the file ends.
 */
bool pack_note_heading(Pack *pack, const Entry *heading);
void pack_end_level(Pack *pack, const char *end);

/* Adds `count` of its levels, or as many as there are, starting at number `first`. */
bool pack_read_levels(const Pack *pack, const LevelFormat *format, int first, int count,
                      Levels *levels, Problem *problem);

/* What its records are kept under. It comes from the title and the author, and is never a path. */
void pack_id(const Pack *pack, char id[ID_SIZE]);

void pack_write(const PackHead *head, const LevelFormat *format, const Levels *levels,
                TextBuffer *file);

/* Only the levels, each after a blank line. */
void pack_write_levels(const LevelFormat *format, const Levels *levels, TextBuffer *file);

#endif
