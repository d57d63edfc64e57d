/* How a level of Bubbles is read, checked and written. */
#ifndef GAMES_BUBBLES_LEVEL_FORMAT_H
#define GAMES_BUBBLES_LEVEL_FORMAT_H

#include "formats/level_format.h"

extern const LevelFormat BUBBLES_LEVEL_FORMAT;

#endif
