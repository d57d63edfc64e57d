/* The paws, on the canvas: whose each is, what it can reach, and whether it may feed the chain. */
#ifndef GAMES_BEARS_DRAW_PAWS_H
#define GAMES_BEARS_DRAW_PAWS_H

#include "games/bears/stage.h"

void bears_draw_paws(const Bears *game, const BearsLevel *level, const Look *look, DrawList *list);

#endif
