/* The puzzles' map: five chapters of bath time, five of the dream after it, and how it all ends. */
#ifndef GAMES_BUBBLES_CHAPTERS_H
#define GAMES_BUBBLES_CHAPTERS_H

#include "sim/chapter.h"

enum {
    PUZZLE_CHAPTERS = 10,
    PUZZLE_COUNT = 100,
};

extern const Chapter BUBBLES_CHAPTERS[PUZZLE_CHAPTERS];
extern const Ending BUBBLES_ENDING;

#endif
