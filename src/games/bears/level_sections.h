/* Reads and writes what follows a level's own keys: [bears], [guest], [boss] and [furniture]. */
#ifndef GAMES_BEARS_LEVEL_SECTIONS_H
#define GAMES_BEARS_LEVEL_SECTIONS_H

#include "formats/level_format.h"

enum {
    BEARS_SECTION_COUNT = 4
};

extern const Section BEARS_SECTIONS[BEARS_SECTION_COUNT];

void bears_write_sections(const void *source, TextBuffer *file);

#endif
