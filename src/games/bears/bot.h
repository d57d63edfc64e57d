/* The bots of Bumper Bears. */
#ifndef GAMES_BEARS_BOT_H
#define GAMES_BEARS_BOT_H

#include "games/bears/stage.h"

Controls bears_bot(const Bears *game, BearsStage *stage, Bot *bot);

#endif
