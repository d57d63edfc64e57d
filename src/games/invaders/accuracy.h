/* The multiplier: hits in a row raise it, and a miss lowers it. Two friends share one. */
#ifndef GAMES_INVADERS_ACCURACY_H
#define GAMES_INVADERS_ACCURACY_H

#include "games/invaders/state.h"

int accuracy_multiplier(const Invaders *game);

/* Adds the points to the score, multiplied, and returns how many that came to. */
int accuracy_score(Invaders *game, int points);

/* A cork counts once, by the first of these that it meets. */
void accuracy_count_hit(Invaders *game, Missile *cork, Events *events);
void accuracy_count_miss(Invaders *game, Missile *cork, Events *events);

#endif
