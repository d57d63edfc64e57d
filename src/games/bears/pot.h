/* The pot: hold to lure, scare or stick the bears, let go to light one. */
#ifndef GAMES_BEARS_POT_H
#define GAMES_BEARS_POT_H

#include "games/bears/stage.h"

/* Brings the next pot nearer, in a level where they come back. */
void pot_refill(const BearsTick *tick, Paw *paw);

void pot_update(const BearsTick *tick, Paw *paw, Controls controls);

/* Where a paw can light a bear, in a level that has a light reach. */
Circle pot_light_reach(const Bears *game, const BearsLevel *level, const Paw *paw);

Circle pot_circle(const Pot *pot);

/* How far its smell carries, or its jam spreads. */
Circle pot_range(const Pot *pot, const BearsLevel *level);

#endif
