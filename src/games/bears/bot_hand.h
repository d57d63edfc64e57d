/* A bot's hand: it carries out a plan no faster, and no more exactly, than a person could. */
#ifndef GAMES_BEARS_BOT_HAND_H
#define GAMES_BEARS_BOT_HAND_H

#include "games/bears/stage.h"

enum {
    BOT_REACTION_TICKS = 15, /* a quarter of a second */
    BOT_TAP_TICKS = 8,       /* from one press of a button to the next */
};

/* How long it takes to react, and then to move the paw that far. */
int bot_ticks_to_reach(Vec2 from, Vec2 to);

/* One tick of its plan: choose the pot, go to the spot, press, follow the quarry, let go. */
Controls bot_follow_plan(const Bears *game, const BearsLevel *level, Bot *bot);

#endif
