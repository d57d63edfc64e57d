/* The chain reaction: a lit bear explodes on the first it touches, and blasts catch more. */
#ifndef GAMES_BEARS_CHAIN_H
#define GAMES_BEARS_CHAIN_H

#include "games/bears/stage.h"

void chain_burn_fuses(const BearsTick *tick);
void chain_fly_rockets(const BearsTick *tick);
void chain_spread_blasts(const BearsTick *tick);
void chain_mark_danger(const BearsTick *tick, const Pot *pot);

float bear_blast_radius(const Bear *bear, const BearsLevel *level);
Circle blast_circle(const Blast *blast);

#endif
