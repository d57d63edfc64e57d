/* The floor of a room: boards that move under a camera, and shade beyond the walls. */
#ifndef GAMES_BEARS_DRAW_FLOOR_H
#define GAMES_BEARS_DRAW_FLOOR_H

#include "games/bears/level.h"

void bears_draw_floor(const BearsLevel *level, DrawList *list);

#endif
