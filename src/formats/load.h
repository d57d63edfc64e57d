/* Finds the levels that a setup asks for, and starts the game on them.
 *
 * Whether they are built in, a player's own or made by rule, they arrive as the same values. */
#ifndef FORMATS_LOAD_H
#define FORMATS_LOAD_H

#include "sim/playthrough.h"

/* Fills in the setup's `levels`, which are then the caller's to free, and its `pack`. */
bool setup_load_levels(Setup *setup, const Game *game, Problem *problem);

/* A setup that has its levels already, as a replay's does, is opened as it is. */
bool playthrough_load(Playthrough *run, const Game *game, Setup setup, Problem *problem);

/* Whether a game on a mode's own levels has the ones that the mode would give it now. */
bool playthrough_has_current_levels(const Playthrough *run);

#endif
