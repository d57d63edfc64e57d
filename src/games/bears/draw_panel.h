/* What lies over the room: the quota, the clock, the score, the hints and the paw. */
#ifndef GAMES_BEARS_DRAW_PANEL_H
#define GAMES_BEARS_DRAW_PANEL_H

#include "games/bears/stage.h"

void bears_draw_panel(const Bears *game, const BearsStage *stage, const Look *look, DrawList *list);

#endif
