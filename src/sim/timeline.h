/* Going to any tick of a game.
 *
 * A *keyframe* is a copy of the state. To reach a tick, take the keyframe before it and run the
 * recorded inputs from there. There is room for only so many, so they thin out with distance:
 * close together near the tick in view, and further apart over the rest of the game.
 *
 * A long way can take longer than a frame. So a seek is made a tick at a time, by a spare state
 * called the *scout*, and the game stays as it is until the scout arrives. */
#ifndef SIM_TIMELINE_H
#define SIM_TIMELINE_H

#include "sim/playthrough.h"

enum {
    /* As many as fit in KEYFRAME_BYTES, within these limits. */
    FEWEST_KEYFRAMES = 11,
    MOST_KEYFRAMES = 128,
    KEYFRAME_BYTES = 16 << 20,
};

typedef struct {
    int tick;
    void *state;
} Keyframe;

/* Starts as {0}. */
typedef struct {
    char *memory;                       /* the scout's state, and then the keyframes' */
    size_t warm_bytes;                  /* of that, which have been written to */
    Keyframe keyframes[MOST_KEYFRAMES]; /* in order of tick; those past `count` are spare */
    int count, capacity;
    bool is_seeking;
    int goal;
    Keyframe scout;
    bool has_set_out; /* the scout holds a state on the way to the goal */
} Timeline;

void timeline_open(Timeline *timeline, const Playthrough *run);
void timeline_close(Timeline *timeline);

/* Call after every tick. */
void timeline_remember(Timeline *timeline, const Playthrough *run);

/* Call on a restart. */
void timeline_forget(Timeline *timeline);

/* Only sets the goal, in place of any other. The game must not tick until the seek is over. */
void timeline_seek(Timeline *timeline, const Playthrough *run, int tick);
void timeline_stop(Timeline *timeline);

/* Runs at most one tick of a seek. `script` has the inputs for any ticks that the game has yet to
 * record. Returns the tick if it is one of those and differs from the script's checkpoint, or else
 * 0. */
int timeline_work(Timeline *timeline, Playthrough *run, const Replay *script);

/* Where the game is, or where it is going. */
int timeline_destination(const Timeline *timeline, const Playthrough *run);

#endif
