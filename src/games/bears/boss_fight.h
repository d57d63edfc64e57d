/* A boss's part of a tick: it moves, plays its trick, turns bears aside and takes hits.
 *
 * In a level without one, these do nothing. */
#ifndef GAMES_BEARS_BOSS_FIGHT_H
#define GAMES_BEARS_BOSS_FIGHT_H

#include "games/bears/stage.h"

void boss_fight_start(Bears *game, const BearsLevel *level);

/* Call once the bears have moved, and before their contacts are found. */
void boss_fight_act(const BearsTick *tick);

/* Call once the blasts have spread. */
void boss_fight_take_hits(const BearsTick *tick);

#endif
