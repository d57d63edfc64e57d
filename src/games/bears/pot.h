/* The honey pot: hold to lure the bears, let go to light the nearest. */
#ifndef GAMES_BEARS_POT_H
#define GAMES_BEARS_POT_H

#include "games/bears/stage.h"

/* Brings the next pot nearer, in a level where they come back. */
void pot_refill(const BearsTick *tick);

void pot_update(const BearsTick *tick, Controls controls);
Circle pot_circle(const Pot *pot);

#endif
