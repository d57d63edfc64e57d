/* What the missiles hit, and what comes of it. */
#ifndef GAMES_INVADERS_HITS_H
#define GAMES_INVADERS_HITS_H

#include "games/invaders/state.h"

void hits_resolve_corks(Invaders *game, Events *events);
void hits_resolve_falling(Invaders *game, Events *events);

/* Empty while it is away. */
Box flyer_box(const Flyer *flyer);

#endif
