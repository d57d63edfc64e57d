/* What the room and its bears look like. */
#ifndef GAMES_BEARS_DRAW_H
#define GAMES_BEARS_DRAW_H

#include "games/bears/stage.h"

extern const Picture BEARS_POT_PICTURE;
extern const Picture BEARS_HAT_PICTURE;

void bears_draw(const Bears *game, const BearsStage *stage, const Look *look, DrawList *list);

#endif
