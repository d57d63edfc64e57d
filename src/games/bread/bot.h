/* The bots. Both point with the mouse, and look up only a few times a second. */
#ifndef GAMES_BREAD_BOT_H
#define GAMES_BREAD_BOT_H

#include "games/bread/state.h"

Controls bread_bot(const Bread *game, Bot *bot);

#endif
