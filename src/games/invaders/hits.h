/* What the missiles hit, and what comes of it. */
#ifndef GAMES_INVADERS_HITS_H
#define GAMES_INVADERS_HITS_H

#include "games/invaders/strikes.h"

void hits_resolve_corks(Invaders *game, Events *events);
void hits_resolve_falling(Invaders *game, Events *events);

#endif
