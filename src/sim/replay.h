/* A game as its setup, its levels and its inputs, from which the rules can play it again.
 *
 * A hash of the state is kept each second, and at the end, to notice if they no longer do. Any of
 * these *checkpoints* may be of a sample of the state, but the one where a replay stops is whole,
 * unless the game was suspended there or ran past MAX_REPLAY_TICKS. */
#ifndef SIM_REPLAY_H
#define SIM_REPLAY_H

#include "core/tick_clock.h"
#include "sim/game.h"

enum {
    MAX_REPLAY_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND,
};

/* The input from this tick until the next change. */
typedef struct {
    int tick;
    Input input;
} InputChange;

typedef struct {
    int tick;
    Hash hash;
} Checkpoint;

typedef struct {
    const Game *game;
    int rules_version;
    Setup setup; /* its levels are the replay's own */
    int ticks;
    InputChange *changes;
    size_t change_count, change_capacity;
    Checkpoint *checkpoints;
    size_t checkpoint_count, checkpoint_capacity;
} Replay;

/* An empty replay, with its own copy of the levels. */
Replay replay_begin(const Game *game, Setup setup);
void replay_free(Replay *replay);

/* Ticks are added in rising order. */
void replay_add_input(Replay *replay, int tick, Input input);
void replay_add_checkpoint(Replay *replay, Checkpoint checkpoint);

/* Forgets everything after `tick`. */
void replay_cut(Replay *replay, int tick);

Input replay_input(const Replay *replay, int tick);

/* NULL if none was kept on this tick. */
const Checkpoint *replay_checkpoint(const Replay *replay, int tick);

#endif
