/* A raider, its health, and the lanes that it marks. */
#ifndef GAMES_BREAD_DRAW_RAIDER_H
#define GAMES_BREAD_DRAW_RAIDER_H

#include "games/bread/state.h"

/* Draws nothing in a level that has none. */
void raider_draw(const Bread *game, const Look *look, DrawList *list);

#endif
