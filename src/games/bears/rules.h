/* The rules of Bumper Bears: how a game starts, what a tick does, and how it stands. */
#ifndef GAMES_BEARS_RULES_H
#define GAMES_BEARS_RULES_H

#include "games/bears/goals.h"
#include "games/bears/stage.h"

void bears_start(Bears *game, BearsStage *stage, uint32_t seed);
void bears_step(Bears *game, BearsStage *stage, Input input, Events *events);
Status bears_status(const Bears *game, const BearsLevel *level);

#endif
