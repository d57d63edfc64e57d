/* Bears on the move: off the walls (lecture 1) and off each other (lecture 2). */
#ifndef GAMES_BEARS_CROWD_H
#define GAMES_BEARS_CROWD_H

#include "games/bears/stage.h"

void crowd_move(const BearsTick *tick);
void crowd_find_contacts(const BearsTick *tick);
void crowd_push_apart(const BearsTick *tick);

/* Puts the bears whose boxes overlap `area` in the stage's `nearby`, and returns how many. */
int crowd_find_near(BearsStage *stage, Box area);

#endif
