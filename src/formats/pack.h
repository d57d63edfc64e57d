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

/* Whether a file of this size may be a pack. */
bool pack_fits(Text file, Problem *problem);

/* Like pack_read, for a pack that is still being made, and so may have no levels. */
bool pack_read_unfinished(Text file, Pack *pack, Problem *problem);

/* One level, counted from 1, that may have flaws. The problem has a line of the whole file. */
bool pack_read_unfinished_level(const Pack *pack, const LevelFormat *format, int number,
                                void *level, Problem *problem);

/* For another file that carries levels, as a replay does. Show the first each heading that
 * belongs to a level, and the second where the first heading after them starts, or the file ends.
 */
bool pack_note_heading(Pack *pack, const Entry *heading);
void pack_end_level(Pack *pack, const char *end);

/* Adds `count` of its levels, or as many as there are, starting at number `first`. */
bool pack_read_levels(const Pack *pack, const LevelFormat *format, int first, int count,
                      Levels *levels, Problem *problem);

/* What its records are kept under. It is the file's `id`, or else comes from the title and the
 * author, and is never a path. */
void pack_id(const Pack *pack, char id[ID_SIZE]);
void pack_spell_id(Hash number, char id[ID_SIZE]);

void pack_write_head(const PackHead *head, TextBuffer *file);
void pack_write(const PackHead *head, const LevelFormat *format, const Levels *levels,
                TextBuffer *file);

/* Only the levels, each after a blank line. */
void pack_write_levels(const LevelFormat *format, const Levels *levels, TextBuffer *file);

#endif
