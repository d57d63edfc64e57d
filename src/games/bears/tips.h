/* How to play Bumper Bears. */
#ifndef GAMES_BEARS_TIPS_H
#define GAMES_BEARS_TIPS_H

#include "sim/game.h"

enum {
    BEARS_TIP_COUNT = 18
};

extern const Tip BEARS_TIPS[BEARS_TIP_COUNT];

#endif
