/* How Bubbles looks: the scene, the panel over it, the X-ray and the tips. */
#ifndef GAMES_BUBBLES_DRAW_H
#define GAMES_BUBBLES_DRAW_H

#include "games/bubbles/state.h"

enum {
    BUBBLES_TIP_COUNT = 6
};

extern const Picture BUBBLE_PICTURE;
extern const Tip BUBBLES_TIPS[BUBBLES_TIP_COUNT];

void bubbles_draw(const Bubbles *game, const BubblesStage *stage, const Look *look, DrawList *list);
void bubbles_draw_panel(const Bubbles *game, const BubblesStage *stage, const Look *look,
                        DrawList *list);
void bubbles_xray(const Bubbles *game, Xray *xray);

#endif
