/* What lies over a game of Bubbles: scores, counters, warnings and advice. */
#ifndef GAMES_BUBBLES_DRAW_PANEL_H
#define GAMES_BUBBLES_DRAW_PANEL_H

#include "games/bubbles/stage.h"

void bubbles_draw_panel(const Bubbles *game, const BubblesStage *stage, const Look *look,
                        DrawList *list);

#endif
