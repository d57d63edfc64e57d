/* How to play Bumper Bears. */
#ifndef GAMES_BEARS_TIPS_H
#define GAMES_BEARS_TIPS_H

#include "sim/game.h"

enum {
    BEARS_TIP_COUNT = 18,
    STAMPEDE_TIP_COUNT = 6
};

extern const Tip BEARS_TIPS[BEARS_TIP_COUNT];
extern const Tip STAMPEDE_TIPS[STAMPEDE_TIP_COUNT];

#endif
