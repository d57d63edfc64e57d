/* The cheeses' flight. Each tick is swept, so a cheese stops at the first thing in its way:
 * meeting.h finds that, and bounces.h says what comes of it. */
#ifndef GAMES_BREAD_FLIGHT_H
#define GAMES_BREAD_FLIGHT_H

#include "games/bread/state.h"

/* Call this after the bats have moved. It takes their moves back if they would crush a cheese. */
void cheeses_fly(Bread *game, Input input, Events *events);

#endif
