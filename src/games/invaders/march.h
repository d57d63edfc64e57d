/* The formation. One toy steps each tick, so the march ripples, and quickens as toys go. */
#ifndef GAMES_INVADERS_MARCH_H
#define GAMES_INVADERS_MARCH_H

#include "games/invaders/state.h"

March march_line_up(const Wave *wave);
void march_advance(March *march, int step, int tick, Events *events);

int march_count(const March *march);
bool march_has_landed(const March *march);

/* The index of a column's lowest toy, or -1 if the column is empty. */
int march_front(const March *march, int column);

/* Empty for a toy that has gone. */
Box toy_box(const Toy *toy);

#endif
