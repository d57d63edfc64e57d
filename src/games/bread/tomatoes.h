/* What a hit does to a tomato, and how the last few ripen so that they are no chore. */
#ifndef GAMES_BREAD_TOMATOES_H
#define GAMES_BREAD_TOMATOES_H

#include "games/bread/state.h"

/* Toasted cheese squashes even a tough one at once. */
void tomatoes_hit(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events);

/* The tomato that the next return will burst, or -1 while none is ripe. */
int tomatoes_ripest(const Bread *game);
void tomatoes_burst_ripest(Bread *game, Cheese *cheese, Events *events);

#endif
