/* The bots. They use the mouse, and think again only a few times a second, as a person does. */
#ifndef GAMES_INVADERS_BOT_H
#define GAMES_INVADERS_BOT_H

#include "games/invaders/state.h"

Controls invaders_bot(const Invaders *game, const Wave *wave, Bot *bot);

#endif
