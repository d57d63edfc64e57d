/* What a blast does to each kind of bear, and what it scores. */
#ifndef GAMES_BEARS_CATCH_H
#define GAMES_BEARS_CATCH_H

#include "games/bears/stage.h"

/* Returns whether the bear bursts. */
bool catch_in_blast(const BearsTick *tick, Bear *bear, Vec2 blast_center, int seat);

/* They go to whoever made the latest catch. */
void catch_add_points(Bears *game, int points);

#endif
