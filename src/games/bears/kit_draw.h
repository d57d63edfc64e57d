/* A level as the editor and its previews show it, drawn from its plan with no game running. */
#ifndef GAMES_BEARS_KIT_DRAW_H
#define GAMES_BEARS_KIT_DRAW_H

#include "games/bears/level.h"

/* Bears that start at random are shown in likely places, and of a multitude only some. */
void bears_draw_plan(const BearsLevel *level, DrawList *list);

#endif
