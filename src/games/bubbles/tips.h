/* How to play Bubbles: the tips for each of its modes. */
#ifndef GAMES_BUBBLES_TIPS_H
#define GAMES_BUBBLES_TIPS_H

#include "sim/mode.h"

enum {
    PUZZLE_TIP_COUNT = 15, /* these two modes take the first of the game's tips */
    DAILY_TIP_COUNT = 16,
    BUBBLES_TIP_COUNT = 17,
    ENDLESS_TIP_COUNT = 6,
    MATCH_TIP_COUNT = 6,
};

extern const Tip BUBBLES_TIPS[BUBBLES_TIP_COUNT];
extern const Tip BUBBLES_STAR_TIP;
extern const Tip BUBBLES_ENDLESS_TIPS[ENDLESS_TIP_COUNT];
extern const Tip BUBBLES_VERSUS_TIPS[MATCH_TIP_COUNT];
extern const Tip BUBBLES_RIVAL_TIPS[MATCH_TIP_COUNT];

#endif
