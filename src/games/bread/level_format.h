/* How a level of Bread and Cheese is read, checked and written. */
#ifndef GAMES_BREAD_LEVEL_FORMAT_H
#define GAMES_BREAD_LEVEL_FORMAT_H

#include "formats/level_format.h"

extern const LevelFormat BREAD_LEVEL_FORMAT;

#endif
