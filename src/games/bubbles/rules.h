/* A whole game of Bubbles: one well or two, and who has won. */
#ifndef GAMES_BUBBLES_RULES_H
#define GAMES_BUBBLES_RULES_H

#include "games/bubbles/stage.h"

int bubbles_well_left(const BubblesLevel *level, int player);

void bubbles_start(Bubbles *game, const BubblesStage *stage, uint32_t seed);
void bubbles_step(Bubbles *game, const BubblesStage *stage, Input input, Events *events);
Status bubbles_status(const Bubbles *game, const BubblesStage *stage);

#endif
