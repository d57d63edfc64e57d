/* The map of layouts: four picnics, each with a tale and a boss, and how they end. */
#ifndef GAMES_BREAD_STORY_H
#define GAMES_BREAD_STORY_H

#include "sim/chapter.h"

enum {
    BREAD_CHAPTER_COUNT = 4,
    BREAD_LAYOUT_COUNT = 48,
};

extern const Chapter BREAD_CHAPTERS[BREAD_CHAPTER_COUNT];
extern const Ending BREAD_ENDING;

#endif
