/* --check: names each problem in a level, a pack or another game's set, with no display. */
#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "sim/game.h"

/* Prints a line for each problem, then `levels=12 playable=11`. False if there is a mistake.
 * A lone level does not say which game it is for; if `game` is NULL, its keys decide. */
bool check_file(const char *path, const Game *game);

#endif
