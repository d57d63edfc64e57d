/* Two players against each other: each has a chain of their own, which the other can steal. */
#ifndef GAMES_BEARS_MATCH_H
#define GAMES_BEARS_MATCH_H

#include "games/bears/stage.h"

/* The level asks for a match, and there are two to play it. */
bool match_is_on(const Bears *game, const BearsLevel *level);

/* The thief gains the length of the rival's chain, and its blasts and Rockets. */
void match_hand_over_chain(const BearsTick *tick, int thief, Vec2 where);

/* A paw's chain is over once nothing of its own is burning, and its pot is not down. */
void match_end_spent_chains(Bears *game);

Status match_status(const Bears *game);

#endif
