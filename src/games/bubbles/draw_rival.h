/* The rival's portrait, between the wells, and what it has to say. */
#ifndef GAMES_BUBBLES_DRAW_RIVAL_H
#define GAMES_BUBBLES_DRAW_RIVAL_H

#include "games/bubbles/state.h"

void bubbles_draw_rival(const Bubbles *game, RivalKind kind, DrawList *list);

#endif
