/* Turns a replay of format 1 into one of format 2.
 *
 * Format 1 only named its level, by number, mode or date. This supplies that level as 0.1.0 had
 * it, and is the only code that knows about 0.1.0. What it makes must never change. */
#ifndef FORMATS_MIGRATION_H
#define FORMATS_MIGRATION_H

#include "formats/sections.h"
#include "sim/replay.h"

/* What format 1 says that format 2 does not. Starts as {0}. */
typedef struct {
    int first_line; /* that said any of it; 0 if none has */
    bool one_level;
    TextBuffer own_level;
} Migration;

/* For a key of [replay] that format 2 does not know. */
bool migration_read_key(Migration *migration, const Entry *entry);

/* The section in which a player's own level travelled. */
Section migration_section(Migration *migration);

/* Gives the replay, whose header has been read, its levels. */
bool migration_finish(const Migration *migration, Replay *replay, Problem *problem);

void migration_free(Migration *migration);

#endif
