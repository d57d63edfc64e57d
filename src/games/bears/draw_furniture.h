/* What the furniture looks like. */
#ifndef GAMES_BEARS_DRAW_FURNITURE_H
#define GAMES_BEARS_DRAW_FURNITURE_H

#include "games/bears/stage.h"

extern const Picture BEARS_BLOCK_PICTURE;
extern const Picture BEARS_BUMPER_PICTURE;
extern const Picture BEARS_FORT_PICTURE;

void bears_draw_furniture(const Bears *game, const BearsStage *stage, float blend, DrawList *list);

/* The solid part of a piece as a level starts, with no game to ask. */
void bears_draw_piece_at_rest(Furniture piece, DrawList *list);

#endif
