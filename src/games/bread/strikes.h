/* Where a raider's attacks go. Each leaves every bat somewhere near to dodge to. */
#ifndef GAMES_BREAD_STRIKES_H
#define GAMES_BREAD_STRIKES_H

#include "games/bread/state.h"

/* Sets out the strikes of `attack`. `diver` is the raider's body, in case that is a dive. */
void strikes_aim(Bread *game, unsigned attack, Circle diver);

/* The part of the field that a strike has yet to cross. It is empty once the strike has left. */
Box strike_lane(const Strike *strike);

#endif
