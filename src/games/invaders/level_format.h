/* How a Wave is read, checked and written. docs/levels.md has its keys. */
#ifndef GAMES_INVADERS_LEVEL_FORMAT_H
#define GAMES_INVADERS_LEVEL_FORMAT_H

#include "formats/level_format.h"

extern const LevelFormat INVADERS_LEVEL_FORMAT;
extern const Fields INVADERS_BOSS_FIELDS; /* the keys of [boss] */

#endif
