/* Opens another game's set of levels, by turning it into the text of one of our packs.
 *
 * A game that can play such sets points to an Importer, which knows where one level ends and what
 * its letters mean. The rest is done here: titles, limits, and leaving out the levels that cannot
 * be played. From then on, nothing needs to know where the pack came from. */
#ifndef FORMATS_IMPORT_H
#define FORMATS_IMPORT_H

#include "formats/import_lines.h"
#include "formats/pack.h"

/* Somewhere that the other game keeps sets. It may hold other files too, or not be there. */
typedef struct {
    const char *path;
    bool is_in_home;       /* the path starts from the player's home folder */
    const char *only_file; /* NULL if any file there may be a set */
} SetFolder;

struct Importer {
    const char *origin; /* the other game's name */
    const SetFolder *folders;
    int folder_count;

    /* For a set that the other game comes with, but that does not say what it is. May be NULL. */
    const char *own_file, *own_author;

    /* Looks only at how the file starts. */
    bool (*recognises)(SetLines lines);

    /* Moves on to the first line of a level. False if there are no more. */
    bool (*find_level)(SetLines *lines);

    /* Fills in a cleared level, and its author if it has one. Takes at least a line, and after a
     * mistake stops where `find_level` can go on. */
    bool (*read_level)(SetLines *lines, void *level, char author[TITLE_SIZE], Problem *problem);
};

typedef struct {
    int number; /* in the set, from 1 */
    char name[TITLE_SIZE];
    bool is_mistake; /* its text is broken, where others are only empty or cannot be won */
    Problem problem; /* with a line of the set's file */
} SkippedLevel;

typedef struct {
    PackHead head;
    TextBuffer pack; /* for pack_read: the playable levels, in order */
    int playable_count;
    SkippedLevel *skipped;
    size_t skipped_capacity;
    int skipped_count;
} ImportedSet;

/* The game that can play this file, or NULL if it is no set that any of them knows. Quick. */
const Game *import_find_game(Text file, const Game *const *games, int game_count);

/* The title is the last part of `path`, and the author is whoever made most of the levels. Fails
 * past a pack's limits, which leaves the set empty, or if no level can be played. Free it even
 * then. */
bool import_set(const Game *game, Text file, const char *path, ImportedSet *set, Problem *problem);
void import_free(ImportedSet *set);

/* Like import_set, but much quicker, as `pack` gets only the first level. */
bool import_glance(const Game *game, Text file, const char *path, ImportedSet *set,
                   Problem *problem);

/* Adds a sentence that names the first few skipped levels, or nothing if there are none. */
void import_describe_skipped(const ImportedSet *set, TextBuffer *sentence);

#endif
