#include "sim/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

void timeline_open(Timeline *timeline, const Playthrough *run)
{
    *timeline = (Timeline){.states = memory_new(KEYFRAME_COUNT, run->stage.state_size)};
}

void timeline_close(Timeline *timeline)
{
    free(timeline->states);
    *timeline = (Timeline){0};
}

static int slot_for(int tick)
{
    return tick / TICKS_PER_SECOND % KEYFRAME_COUNT;
}

static char *state_in(const Timeline *timeline, const Playthrough *run, int slot)
{
    return timeline->states + (size_t)slot * run->stage.state_size;
}

void timeline_remember(Timeline *timeline, const Playthrough *run)
{
    if (run->tick % TICKS_PER_SECOND == 0) {
        timeline->ticks[slot_for(run->tick)] = run->tick;
        memcpy(state_in(timeline, run, slot_for(run->tick)), run->state, run->stage.state_size);
    }
}

void timeline_forget(Timeline *timeline)
{
    memset(timeline->ticks, 0, sizeof timeline->ticks);
}

void timeline_rewind(Timeline *timeline, Playthrough *run, int tick)
{
    if (tick < 0 || run->tick > run->recording.ticks) {
        return;
    }
    /* The copy is from strictly before, so that `tick` itself runs and has its events. */
    const int keyframe = max_int(tick - 1, 0) / TICKS_PER_SECOND * TICKS_PER_SECOND;
    if (keyframe > 0 && timeline->ticks[slot_for(keyframe)] == keyframe) {
        memcpy(run->state, state_in(timeline, run, slot_for(keyframe)), run->stage.state_size);
        run->tick = keyframe;
    } else {
        playthrough_go_to_start(run);
    }
    while (run->tick < tick) {
        playthrough_redo(run);
        timeline_remember(timeline, run);
    }
}
