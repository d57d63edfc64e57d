/* The formation: where each toy's place is, from tick to tick.
 *
 * In a march one toy steps each tick, so it ripples, and quickens as toys go. While toys fly in,
 * and in every other motion, all glide at once. */
#ifndef GAMES_INVADERS_MARCH_H
#define GAMES_INVADERS_MARCH_H

#include "games/invaders/state.h"

March march_line_up(const Wave *wave);

/* A wave's rows count from the top, but a march's toys from the bottom. */
int march_index(int row, int column);
void march_advance(March *march, const Wave *wave, int tick, Events *events);

/* How long a toy takes to go from `previous` to `center`. */
int march_step_ticks(const March *march);

/* Whether two toys, by index, are side by side or corner to corner. */
bool march_are_neighbors(const March *march, int a, int b);

int march_count(const March *march);
bool march_has_landed(const March *march);

/* The index of a column's first toy in sight, from the bottom row up, or -1 if it has none. */
int march_front(const March *march, int column);

/* Empty for a toy that has gone, or is yet to fly in. */
Box toy_box(const Toy *toy);

#endif
