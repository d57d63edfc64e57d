/* The keys of a level's groups, guests, boss and furniture, for its file and the editor's forms. */
#ifndef GAMES_BEARS_PART_KEYS_H
#define GAMES_BEARS_PART_KEYS_H

#include "formats/level_format.h"
#include "games/bears/level.h"

extern const Fields BEARS_GROUP_FIELDS, BEARS_GUEST_FIELDS, BEARS_BOSS_FIELDS;
extern const Fields BEARS_GROUP_FORM, BEARS_ROW_FORM; /* with more rows, for the editor */
extern const Fields BEARS_FURNITURE_FORMS[FURNITURE_KIND_COUNT];

/* The keys that name each part in a file, and so in a flaw. */
extern const char *const FURNITURE_KEYS[FURNITURE_KIND_COUNT];
const char *bears_group_place_key(const Group *group);

extern const Guest BEARS_USUAL_GUEST;
extern const BossPlan BEARS_USUAL_BOSS;

/* A kind that has no row yet has no name. Opening the stage says so. */
const char *bear_kind_name(int kind);

#endif
