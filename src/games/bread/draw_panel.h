/* What lies over the picnic: the score, the lives, the toaster and advice. */
#ifndef GAMES_BREAD_DRAW_PANEL_H
#define GAMES_BREAD_DRAW_PANEL_H

#include "games/bread/stage.h"

void bread_draw_panel(const Bread *game, const BreadStage *stage, const Look *look, DrawList *list);

#endif
