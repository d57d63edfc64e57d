/* How Bread and Cheese looks: the blanket, and everything on it. */
#ifndef GAMES_BREAD_DRAW_H
#define GAMES_BREAD_DRAW_H

#include "games/bread/stage.h"

extern const Picture BREAD_PEPPER_PICTURE;
extern const Picture BREAD_LOAF_PICTURE;
extern const Picture BREAD_BEAR_PICTURE;
extern const Picture BREAD_ROOMS[BREAD_BACKDROP_COUNT];

void bread_draw(const Bread *game, const BreadStage *stage, const Look *look, DrawList *list);

#endif
