/* The keys of a level's groups, guests and boss, which its file and the editor's forms share. */
#ifndef GAMES_BEARS_PART_KEYS_H
#define GAMES_BEARS_PART_KEYS_H

#include "formats/level_format.h"
#include "games/bears/level.h"

extern const Fields BEARS_GROUP_FIELDS, BEARS_GUEST_FIELDS, BEARS_BOSS_FIELDS;
extern const Fields BEARS_GROUP_FORM, BEARS_ROW_FORM; /* with more rows, for the editor */

extern const Guest BEARS_USUAL_GUEST;
extern const BossPlan BEARS_USUAL_BOSS;

/* A kind that has no row yet has no name. Opening the stage says so. */
const char *bear_kind_name(int kind);

#endif
