/* What the tests of every game's level format ask. */
#ifndef SUPPORT_LEVEL_CHECKS_H
#define SUPPORT_LEVEL_CHECKS_H

#include "formats/level_format.h"
#include "sim/game.h"

typedef struct {
    const char *text;
    int line;
    const char *cause; /* or any part of it */
} Mistake;

void check_level_refused(const LevelFormat *format, Mistake mistake);

/* Written and read again, it must be the same in every byte. */
void check_level_comes_back(const LevelFormat *format, const void *level);

/* The same for each level of each mode. Returns how many there were. */
int check_built_in_levels_come_back(const Game *game);

#endif
