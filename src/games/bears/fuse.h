/* Fuses: the party hats that say which bears can be lit, and how they hop from bear to bear. */
#ifndef GAMES_BEARS_FUSE_H
#define GAMES_BEARS_FUSE_H

#include "games/bears/stage.h"

void fuse_put_on(Bears *game, Bear *bear);

/* Hands out fuses until the room has as many as the level keeps in it. */
void fuse_top_up(const BearsTick *tick);

bool fuse_can_be_lit(const Bear *bear, const BearsStage *stage);

#endif
