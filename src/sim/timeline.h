/* Going back in time.
 *
 * A copy of the state is kept once a second. To reach any earlier tick, restore the copy
 * before it and run the recorded inputs from there. Further back than the copies go, it runs
 * them from the start. */
#ifndef SIM_TIMELINE_H
#define SIM_TIMELINE_H

#include "sim/playthrough.h"

enum {
    KEYFRAME_COUNT = 12
};

/* Starts as {0}. */
typedef struct {
    char *states;
    int ticks[KEYFRAME_COUNT]; /* 0 where there is no copy */
} Timeline;

void timeline_open(Timeline *timeline, const Playthrough *run);
void timeline_close(Timeline *timeline);

/* Call after every tick. */
void timeline_remember(Timeline *timeline, const Playthrough *run);

/* Call on a restart. */
void timeline_forget(Timeline *timeline);

/* Goes to an earlier tick. The recording is kept, so playthrough_redo can come back. */
void timeline_rewind(Timeline *timeline, Playthrough *run, int tick);

#endif
