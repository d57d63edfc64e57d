/* How a game stands against what its level asks for. */
#ifndef GAMES_BEARS_GOALS_H
#define GAMES_BEARS_GOALS_H

#include "games/bears/state.h"

extern const Box BEARS_FINISH_BUTTON;

/* A bear is lit, a Rocket is flying, or a blast has yet to fade. */
bool bears_chain_is_running(const Bears *game);

/* A chain is running that is still too short for a pot to be set down. */
bool bears_is_too_soon_to_feed(const Bears *game, const BearsLevel *level);

/* How many pots a paw starts with. Two on the same side share the level's, rounding up. */
int bears_pots_each(const Bears *game, const BearsLevel *level);

/* In both paws together. */
int bears_pots_left(const Bears *game);

/* No pot is down, and no chain is running. */
bool bears_is_settled(const Bears *game);

/* How many of the level's three catches have been reached, how many stars Cubs have cost, and
 * what that leaves. */
int bears_goals_met(const Bears *game, const BearsLevel *level);
int bears_stars_lost(const Bears *game, const BearsLevel *level);
int bears_stars(const Bears *game, const BearsLevel *level);

bool bears_can_finish(const Bears *game, const BearsLevel *level);
bool bears_offers_finish(const Bears *game, const BearsLevel *level); /* on a button */
bool bears_time_is_up(const Bears *game, const BearsLevel *level);

/* Every fuse was fixed to its bear, and all of those have gone. */
bool bears_is_out_of_fuses(const Bears *game, const BearsLevel *level);

/* There is nothing left to play with, or for. */
bool bears_is_spent(const Bears *game, const BearsLevel *level);

#endif
