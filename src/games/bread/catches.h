/* Drops fall, the bats catch them, and each does what it does.
 *
 * Those that last are only held here. The bat, the cheese and the peas each ask what is held. */
#ifndef GAMES_BREAD_CATCHES_H
#define GAMES_BREAD_CATCHES_H

#include "games/bread/state.h"

/* One tick of a rally. */
void catches_update(Bread *game, Events *events);

#endif
