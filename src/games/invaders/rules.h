/* A game of Toy Invaders, a tick at a time. */
#ifndef GAMES_INVADERS_RULES_H
#define GAMES_INVADERS_RULES_H

#include "games/invaders/stage.h"

void invaders_start(Invaders *game, const InvadersStage *stage, uint32_t seed);
void invaders_step(Invaders *game, const InvadersStage *stage, Input input, Events *events);
Status invaders_status(const Invaders *game, const InvadersStage *stage);

#endif
