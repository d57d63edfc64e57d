/* How Bubbles looks: the room, the wells and the bears. */
#ifndef GAMES_BUBBLES_DRAW_H
#define GAMES_BUBBLES_DRAW_H

#include "games/bubbles/stage.h"

extern const Picture BUBBLES_BUBBLE_PICTURE;
extern const Picture BUBBLES_BEAR_PICTURES[MAX_PLAYERS];

void bubbles_draw(const Bubbles *game, const BubblesStage *stage, const Look *look, DrawList *list);

#endif
