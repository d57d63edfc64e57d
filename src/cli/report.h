/* What a run writes for whoever started it: events, a summary, a replay and a screenshot. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/run_state.h"

/* A line for each event of the latest tick. */
void report_events(const Playthrough *game);

/* Call it as a game is left, since --record wants the last that was played. */
void report_keep_game(Run *run);

/* Writes the summary line, the replay and the screenshot. Fails if a replay diverged. */
bool report_write(Run *run, Problem *problem);

#endif
