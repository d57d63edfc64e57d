/* The `[drops]` section of a level's file: a second grid of letters, laid over `[layout]`. */
#ifndef GAMES_BREAD_TREAT_FORMAT_H
#define GAMES_BREAD_TREAT_FORMAT_H

#include "formats/level_format.h"
#include "games/bread/level.h"

/* `target` is a BreadLevel. */
bool treats_read_row(void *target, const Entry *entry);

bool treats_check(const BreadLevel *level, Flaw *flaw);
void treats_write(const BreadLevel *level, TextBuffer *file);

#endif
