/* A game of Bread and Cheese, from the first serve to the last life or layout. */
#ifndef GAMES_BREAD_RULES_H
#define GAMES_BREAD_RULES_H

#include "games/bread/stage.h"

void bread_start(Bread *game, const BreadStage *stage, uint32_t seed);
void bread_step(Bread *game, const BreadStage *stage, Input input, Events *events);
Status bread_status(const Bread *game, const BreadStage *stage);

#endif
