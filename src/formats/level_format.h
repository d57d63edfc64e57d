/* The one reader, the one checker and the one writer of levels.
 *
 * A game describes its level with a LevelFormat: a table of its keys in [level], its other
 * sections, and what makes one playable. The keys of a LevelHead are looked after here. */
#ifndef FORMATS_LEVEL_FORMAT_H
#define FORMATS_LEVEL_FORMAT_H

#include "formats/fields.h"
#include "formats/sections.h"
#include "sim/game.h"

enum {
    MAX_LEVEL_FILE_SIZE = 256 * 1024
};

/* A part of a level, as its file names it. {0} is the level as a whole. */
typedef struct {
    const char *section;
    int index;       /* from 0: which heading of a repeated section, or which line of a list */
    const char *key; /* if one key of a section that is not a list is at fault */
} LevelPart;

/* Why a level cannot be played, and where. */
typedef struct {
    LevelPart part;
    Problem problem;
    const char *when_marked; /* simpler words, for an editor that shows the spot; may be NULL */
} Flaw;

struct LevelFormat {
    size_t size; /* of the game's level, which starts with a LevelHead */

    /* Gives a level of zeros whatever its keys mean when left out. A default never changes, as
     * stored levels rely on it. */
    void (*set_defaults)(void *level);

    Fields fields;
    const Section *sections; /* besides [level]; each is handed the level */
    int section_count;

    /* After reading, fills in the defaults that depend on the rest. May be NULL. */
    void (*complete)(void *level);

    /* Whatever `fields` cannot say: all that reading refuses, and all that the rules rely on.
     * May be NULL. */
    bool (*check)(const void *level, Flaw *flaw);

    void (*write_sections)(const void *level, TextBuffer *file); /* NULL if it has none */
};

extern const Fields LEVEL_HEAD_FIELDS;

/* Makes it the level that an empty file would be. */
void level_clear(const LevelFormat *format, void *level);

/* Adds such a level, and returns it. */
void *level_add(const LevelFormat *format, Levels *levels);

/* Reads and checks. The problem has the line of the first mistake or flaw. */
bool level_read(const LevelFormat *format, Text file, void *level, Problem *problem);

/* Only reads, so the level may have flaws: it is fit for the editor, but not for the rules. */
bool level_read_unfinished(const LevelFormat *format, Text file, void *level, Problem *problem);

/* The lines that cannot be read, where those two give only the first. It looks for no flaws. */
void level_find_mistakes(const LevelFormat *format, Text file, Mistakes *mistakes);

bool level_check(const LevelFormat *format, const void *level, Flaw *flaw);
void level_write(const LevelFormat *format, const void *level, TextBuffer *file);

/* Always returns false. Write a key as `key`, and the editor gives its label in place of that. */
FORMATS_LIKE_PRINTF(3) bool flaw_set(Flaw *flaw, LevelPart part, const char *format, ...);

#endif
