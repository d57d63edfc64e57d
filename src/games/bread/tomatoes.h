/* What a hit does to a piece, and how the last few ripen so that they are no chore. */
#ifndef GAMES_BREAD_TOMATOES_H
#define GAMES_BREAD_TOMATOES_H

#include "games/bread/state.h"

void tomatoes_lay_out(Bread *game, const BreadLevel *level);

/* One tick of a rally: cabbages heal, and popcorn that was lit goes off. */
void tomatoes_update(Bread *game, Events *events);

/* Whether a hit from this cheese leaves the piece as it was. */
bool tomatoes_withstand(const Piece *piece, const Cheese *cheese);

/* Any piece may be hit. Toasted cheese squashes even a tough one at once. */
void tomatoes_hit(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events);

/* The tomato that the next return will burst first, or -1 while none is ripe. */
int tomatoes_ripest(const Bread *game);
void tomatoes_burst_ripest(Bread *game, Cheese *cheese, Events *events);

#endif
