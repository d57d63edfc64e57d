/* A level's furniture, boss, guests and groups of bears, as the editor's one list of things. */
#ifndef GAMES_BEARS_KIT_THINGS_H
#define GAMES_BEARS_KIT_THINGS_H

#include "edit/kit.h"

extern const Things BEARS_THINGS;

#endif
