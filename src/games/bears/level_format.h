/* How a Bumper Bears level is read and written, as docs/levels.md describes. */
#ifndef GAMES_BEARS_LEVEL_FORMAT_H
#define GAMES_BEARS_LEVEL_FORMAT_H

#include "formats/level_format.h"
#include "games/bears/level.h"

extern const LevelFormat BEARS_LEVEL_FORMAT;

#endif
