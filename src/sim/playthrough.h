/* One game being played: its state, the events of its latest tick, and a recording so far. */
#ifndef SIM_PLAYTHROUGH_H
#define SIM_PLAYTHROUGH_H

#include "sim/replay.h"

typedef struct {
    const Game *game;
    Stage stage;
    void *state;
    void *start; /* NULL unless it has been kept */
    int tick;    /* how many have run, so the first tick is 1 */
    Events events;
    Replay recording; /* its setup always names the seed in use */
} Playthrough;

/* Copies the setup's levels, which formats/load.h can find. On failure there is nothing to close.
 */
bool playthrough_open(Playthrough *run, const Game *game, Setup setup, Problem *problem);

/* Opens the replay's game and plays it to its last tick, ready to go on. Fails if it diverges. */
bool playthrough_rebuild(Playthrough *run, const Replay *replay, Problem *problem);

void playthrough_close(Playthrough *run);

/* Back to the same start. */
void playthrough_restart(Playthrough *run);

/* The same, but the recording is kept. */
void playthrough_go_to_start(Playthrough *run);

/* Call before the first tick, to make each restart a mere copy. Placing a full room can take longer
 * than a frame. The stage's scratch space, which X-ray shows, then waits for the first tick. */
void playthrough_keep_start(Playthrough *run);

/* After going back, a step starts a new future, and a redo follows the recorded one.
 * Once the game is over, ticks are still counted but change nothing. */
void playthrough_step(Playthrough *run, Input input);
bool playthrough_can_redo(const Playthrough *run);
void playthrough_redo(Playthrough *run);

/* The bot's controls in its own seat, and nothing in the other. */
Input playthrough_bot_input(Playthrough *run, Bot *bot);

/* A bot in every seat that is taken. */
Input playthrough_bots_input(Playthrough *run, Bot bots[MAX_PLAYERS]);

Status playthrough_status(const Playthrough *run);
View playthrough_view(const Playthrough *run, float blend);

/* A sample is the whole state, unless that is too large to hash in passing. Either hash may have
 * been stored, so either is a match. */
Hash playthrough_hash(const Playthrough *run);
Hash playthrough_sample_hash(const Playthrough *run);
bool playthrough_has_hash(const Playthrough *run, Hash hash);

/* Whether the state is as `replay` recorded it, if it recorded anything on this tick. */
bool playthrough_agrees_with(const Playthrough *run, const Replay *replay);

#endif
