#include "sim/replay.h"

#include <stdlib.h>

#include "core/memory.h"

enum {
    /* Enough that a game of ordinary length never allocates as it is recorded. */
    RESERVED_SECONDS = 10 * 60,
    RESERVED_TICKS = RESERVED_SECONDS * TICKS_PER_SECOND,
};

Replay replay_begin(const Game *game, Setup setup)
{
    Replay replay = {.game = game, .rules_version = game->rules_version, .setup = setup};
    replay.setup.levels = levels_copy(&setup.levels);
    replay.setup.level_file = (Text){0};
    replay.changes =
        memory_grow(NULL, &replay.change_capacity, RESERVED_TICKS, sizeof(InputChange));
    replay.checkpoints =
        memory_grow(NULL, &replay.checkpoint_capacity, RESERVED_SECONDS, sizeof(Checkpoint));
    return replay;
}

void replay_free(Replay *replay)
{
    levels_free(&replay->setup.levels);
    free(replay->changes);
    free(replay->checkpoints);
    *replay = (Replay){0};
}

void replay_add_input(Replay *replay, int tick, Input input)
{
    const Input last = replay_input(replay, tick);
    if (controls_equal(last.players[0], input.players[0]) &&
        controls_equal(last.players[1], input.players[1])) {
        return;
    }
    replay->changes = memory_grow(replay->changes, &replay->change_capacity,
                                  replay->change_count + 1, sizeof(InputChange));
    replay->changes[replay->change_count++] = (InputChange){tick, input};
}

void replay_add_checkpoint(Replay *replay, Checkpoint checkpoint)
{
    replay->checkpoints = memory_grow(replay->checkpoints, &replay->checkpoint_capacity,
                                      replay->checkpoint_count + 1, sizeof(Checkpoint));
    replay->checkpoints[replay->checkpoint_count++] = checkpoint;
}

void replay_cut(Replay *replay, int tick)
{
    while (replay->change_count > 0 && replay->changes[replay->change_count - 1].tick > tick) {
        replay->change_count--;
    }
    while (replay->checkpoint_count > 0 &&
           replay->checkpoints[replay->checkpoint_count - 1].tick > tick) {
        replay->checkpoint_count--;
    }
    replay->ticks = min_int(replay->ticks, tick);
}

Input replay_input(const Replay *replay, int tick)
{
    /* A binary search for how many changes have happened by `tick`. */
    size_t low = 0;
    size_t high = replay->change_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (replay->changes[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low == 0 ? (Input){0} : replay->changes[low - 1].input;
}

static int compare_tick(const void *tick, const void *checkpoint)
{
    return *(const int *)tick - ((const Checkpoint *)checkpoint)->tick;
}

const Checkpoint *replay_checkpoint(const Replay *replay, int tick)
{
    if (replay->checkpoint_count == 0) {
        return NULL;
    }
    return bsearch(&tick, replay->checkpoints, replay->checkpoint_count, sizeof(Checkpoint),
                   compare_tick);
}
