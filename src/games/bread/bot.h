/* The bots. Both point with the mouse, and look up only a few times a second.
 *
 * The skilled one misjudges a fast cheese more than a slow one, as a person does. */
#ifndef GAMES_BREAD_BOT_H
#define GAMES_BREAD_BOT_H

#include "games/bread/state.h"

Controls bread_bot(const Bread *game, Bot *bot);

#endif
