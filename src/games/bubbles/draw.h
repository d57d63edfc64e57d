/* How Bubbles looks: the scene, the panel over it and the X-ray. */
#ifndef GAMES_BUBBLES_DRAW_H
#define GAMES_BUBBLES_DRAW_H

#include "games/bubbles/state.h"

void bubbles_draw(const Bubbles *game, const BubblesStage *stage, const Look *look, DrawList *list);
void bubbles_draw_panel(const Bubbles *game, const BubblesStage *stage, const Look *look,
                        DrawList *list);
void bubbles_xray(const Bubbles *game, Xray *xray);

#endif
