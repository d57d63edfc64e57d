/* Reads a file of levels that comes with no word of what it is: a pack, a lone level, or another
 * game's set. Each gives a pack's text, and the game that it is for. */
#ifndef FORMATS_ANY_PACK_H
#define FORMATS_ANY_PACK_H

#include "formats/pack.h"

typedef struct {
    const Game *const *games;
    int game_count;
    const Game *likely; /* for a lone level that suits several; may be NULL */
    const char *path;   /* gives a foreign set its title */
    bool is_glance;     /* the first level of a foreign set will do, which is much quicker */
} PackRequest;

typedef struct {
    const Game *game; /* NULL if nothing tells */
    TextBuffer text;
    Pack pack;       /* views of `text`; it may have no levels, or unfinished ones */
    int level_count; /* of the whole file, even at a glance */
    bool is_foreign;
    TextBuffer skipped; /* a sentence, if a foreign set has levels that cannot be played */
} AnyPack;

/* Free the pack even if this fails. */
bool any_pack_read(Text file, PackRequest request, AnyPack *any, Problem *problem);
void any_pack_free(AnyPack *any);

/* Finds the first mistake in any level's text. A flaw is not a mistake. */
bool any_pack_proofread(const AnyPack *any, Problem *problem);

/* Writes a pack, named after the level, that holds just this one. It must have no mistake. */
void pack_wrap_level(const Game *game, Text level, const char *id, TextBuffer *file);

#endif
