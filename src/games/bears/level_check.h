/* What makes a level playable: everything that the rules rely on, asked of the value alone. */
#ifndef GAMES_BEARS_LEVEL_CHECK_H
#define GAMES_BEARS_LEVEL_CHECK_H

#include "formats/level_format.h"
#include "games/bears/level.h"

/* That its lists fit their arrays, so that they are safe to look through. */
bool bears_level_check_counts(const BearsLevel *level, Flaw *flaw);

/* The rest, of a level whose every key is within its own limits. */
bool bears_level_check(const BearsLevel *level, Flaw *flaw);

#endif
