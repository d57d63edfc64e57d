/* How a Bumper Bears level is read and written, as docs/levels.md describes. */
#ifndef GAMES_BEARS_LEVEL_FORMAT_H
#define GAMES_BEARS_LEVEL_FORMAT_H

#include "formats/level_format.h"
#include "games/bears/level.h"

extern const LevelFormat BEARS_LEVEL_FORMAT;

/* What the editor shares with it. */
extern const Fields BEARS_GROUP_FORM, BEARS_ROW_FORM, BEARS_GUEST_FIELDS, BEARS_BOSS_FIELDS;
extern const Guest BEARS_USUAL_GUEST;
extern const BossPlan BEARS_USUAL_BOSS;

#endif
