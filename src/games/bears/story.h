/* The Story's map, room by room, with why the bears are loose and how it all ends. */
#ifndef GAMES_BEARS_STORY_H
#define GAMES_BEARS_STORY_H

#include "games/bears/level.h"

extern const Chapter BEARS_CHAPTERS[ROOM_COUNT];
extern const Ending BEARS_ENDING;

#endif
