/* Choosing colours: for the launcher, for new rows, and for what an opponent sends. */
#ifndef GAMES_BUBBLES_DEAL_H
#define GAMES_BUBBLES_DEAL_H

#include "games/bubbles/state.h"

/* One of the colours on the board, each as likely as the others. */
BubbleColor deal_from_board(Well *well);

/* The level's own deal comes first, less any colour that has left the board. */
BubbleColor deal_next(Well *well, const BubblesLevel *level);

/* Still to be fired, counting the two that wait; INT_MAX if the level sets no limit. */
int deal_bubbles_left(const Well *well);

/* Replaces a waiting bubble whose colour has left the board. */
void deal_refresh(Well *well, const BubblesLevel *level);

/* Pushes the board down under a new top row, made of the first `color_count` colours. */
void deal_row(Well *well, int color_count);

#endif
