/* How Bread and Cheese looks: the picnic, the panel over it, and its X-ray. */
#ifndef GAMES_BREAD_DRAW_H
#define GAMES_BREAD_DRAW_H

#include "games/bread/state.h"

extern const Picture BREAD_TOMATO_PICTURE;
extern const Picture BREAD_PEPPER_PICTURE;
extern const Picture BREAD_LOAF_PICTURE;

void bread_draw(const Bread *game, const Look *look, DrawList *list);
void bread_draw_panel(const Bread *game, const BreadStage *stage, const Look *look, DrawList *list);
void bread_xray(const Bread *game, Xray *xray);

#endif
