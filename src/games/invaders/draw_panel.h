/* What lies over the scene: the pills along the top, a wave's banner, and hints. */
#ifndef GAMES_INVADERS_DRAW_PANEL_H
#define GAMES_INVADERS_DRAW_PANEL_H

#include "games/invaders/stage.h"

void invaders_draw_panel(const Invaders *game, const InvadersStage *stage, const Look *look,
                         DrawList *list);

#endif
