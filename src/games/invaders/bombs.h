/* Popping toys. A bomb's blast pops its neighbours, lights other bombs and bites the shields. */
#ifndef GAMES_INVADERS_BOMBS_H
#define GAMES_INVADERS_BOMBS_H

#include "games/invaders/state.h"

/* A hit by a cork is link 0; a hit by the chain's third bomb is link 3, and scores threefold. */
void invaders_hit_toy(Invaders *game, Toy *toy, int link, Events *events);

void invaders_burn_fuses(Invaders *game, const Wave *wave, Events *events);

Circle invaders_blast(const Toy *bomb);

#endif
