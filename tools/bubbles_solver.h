/* Searches for the fewest shots that clear a Bubbles puzzle.
 *
 * A level's seed fixes its deal, so the same shots always do the same. The search plays copies of
 * the well by the real rules, and after each shot keeps only the emptiest boards. What it finds is
 * proved, though a shorter way may exist. */
#ifndef TOOLS_BUBBLES_SOLVER_H
#define TOOLS_BUBBLES_SOLVER_H

#include "sim/playthrough.h"

/* Restarts `run`, and plays the shortest solution found while keeping `width` boards at a time.
 * Returns its shots, or 0 if there is none, or if the run is not of a Bubbles puzzle. */
int bubbles_solve(Playthrough *run, int width);

#endif
