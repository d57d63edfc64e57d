/* The bots. They use the mouse, and have a person's failings.
 *
 * The skilled one glances at the field seven times a second, and its hand follows one glance
 * behind, so it takes about a fifth of a second to react. It misjudges places a little, sees some
 * shots late, and now and then a glance takes nothing in. It never looks at the game's random
 * numbers. */
#ifndef GAMES_INVADERS_BOT_H
#define GAMES_INVADERS_BOT_H

#include "games/invaders/state.h"

Controls invaders_bot(const Invaders *game, const Wave *wave, Bot *bot);

#endif
