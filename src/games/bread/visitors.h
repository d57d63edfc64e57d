/* Lecture 5: the things that the score wakes. Tangerines chase the bat, the winged loaf flees
 * it, and the pepper drifts. */
#ifndef GAMES_BREAD_VISITORS_H
#define GAMES_BREAD_VISITORS_H

#include "games/bread/state.h"

Circle tangerine_circle(const Visitor *tangerine);
Circle pepper_circle(const Visitor *pepper);
Circle loaf_circle(const Visitor *loaf);

void visitors_start(Bread *game);

/* Sends away any that are awake. Their thresholds stay where they are. */
void visitors_settle(Bread *game);

void tangerine_update(Bread *game, Visitor *tangerine, Events *events);
void loaf_update(Bread *game, Events *events);

/* Returns whether it has burnt the bat. */
bool pepper_update(Bread *game, Events *events);

/* Or points, if there is no room for another. */
void loaf_give_life(Bread *game, Vec2 where, Events *events);

#endif
