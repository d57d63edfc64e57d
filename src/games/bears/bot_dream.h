/* How the skilled bot pictures what a plan would do, on a copy of the game.
 *
 * Like a player, it can only guess at each bear's heading, and knows nothing of what chance has
 * in store, so it cannot plan on a lucky bounce. The same `guess` makes the same mistakes. */
#ifndef GAMES_BEARS_BOT_DREAM_H
#define GAMES_BEARS_BOT_DREAM_H

#include "games/bears/stage.h"

enum {
    BOT_BOSS_HIT_WORTH = 100
};

/* Pictures the pot held until its honey runs out. Returns the plan with the moment to let go, and
 * the bear to light, that look best. */
Bot bot_choose_moment(const Bears *game, BearsStage *stage, Bot plan, uint32_t guess);

/* Pictures the plan to the end of its chain. Its worth is counted in bears. */
float bot_imagine(const Bears *game, BearsStage *stage, Bot plan, uint32_t guess);

#endif
