#include "sim/timeline.h"

#include <assert.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

/* The system finds a page of memory only when it is first written to, which is slow. So a
 * keyframe's memory is written to beforehand, this much at a time. */
static const size_t WARMING_BYTES = 512 << 10;

void timeline_open(Timeline *timeline, const Playthrough *run)
{
    const size_t size = run->stage.state_size;
    const int capacity = clamp_int((int)(KEYFRAME_BYTES / size), FEWEST_KEYFRAMES, MOST_KEYFRAMES);
    *timeline = (Timeline){.memory = memory_new((size_t)capacity + 1, size), .capacity = capacity};
    timeline->scout.state = timeline->memory;
    for (int i = 0; i < capacity; i++) {
        timeline->keyframes[i].state = timeline->memory + (size_t)(i + 1) * size;
    }
}

void timeline_close(Timeline *timeline)
{
    free(timeline->memory);
    *timeline = (Timeline){0};
}

/* Warms a little more memory. Returns whether the scout and the next keyframe have enough. */
static bool warm_up(Timeline *timeline, const Playthrough *run)
{
    const int states = 1 + min_int(timeline->count + 1, timeline->capacity);
    const size_t end = (size_t)states * run->stage.state_size;
    if (timeline->warm_bytes < end) {
        const size_t cold_bytes = end - timeline->warm_bytes;
        const size_t bytes = cold_bytes < WARMING_BYTES ? cold_bytes : WARMING_BYTES;
        memset(timeline->memory + timeline->warm_bytes, 0, bytes);
        timeline->warm_bytes += bytes;
    }
    return timeline->warm_bytes >= end;
}

static int count_before(const Timeline *timeline, int tick)
{
    int count = timeline->count;
    while (count > 0 && timeline->keyframes[count - 1].tick >= tick) {
        count--;
    }
    return count;
}

/* The one that leaves the smallest gap, for its distance from the tick in view. */
static int least_missed(const Timeline *timeline, const Playthrough *run, int in_view)
{
    const Keyframe *const keyframes = timeline->keyframes;
    int least = 0;
    float least_loss = FLT_MAX;
    for (int i = 0; i < timeline->count; i++) {
        const int before = i > 0 ? keyframes[i - 1].tick : 0;
        const int after = i + 1 < timeline->count ? keyframes[i + 1].tick : run->recording.ticks;
        const float loss = (float)(after - before) / (float)(abs(keyframes[i].tick - in_view) + 1);
        if (loss < least_loss) {
            least = i;
            least_loss = loss;
        }
    }
    return least;
}

/* Those between move along by one. */
static void move_keyframe(Keyframe *keyframes, int from, int to)
{
    const Keyframe moved = keyframes[from];
    const int way = to > from ? 1 : -1;
    for (int i = from; i != to; i += way) {
        keyframes[i] = keyframes[i + way];
    }
    keyframes[to] = moved;
}

static void keep(Timeline *timeline, const Playthrough *run, int in_view)
{
    if (count_before(timeline, run->tick + 1) > count_before(timeline, run->tick)) {
        return;
    }
    if (timeline->count == timeline->capacity) {
        move_keyframe(timeline->keyframes, least_missed(timeline, run, in_view),
                      timeline->count - 1);
        timeline->count--;
    }
    const int place = count_before(timeline, run->tick);
    move_keyframe(timeline->keyframes, timeline->count++, place);
    timeline->keyframes[place].tick = run->tick;
    memcpy(timeline->keyframes[place].state, run->state, run->stage.state_size);
}

/* Once a second, but half-way between checkpoints, so that no tick pays for both a hash and a copy.
 */
static bool is_keyframe_due(int tick)
{
    return tick % TICKS_PER_SECOND == TICKS_PER_SECOND / 2;
}

void timeline_remember(Timeline *timeline, const Playthrough *run)
{
    if (run->tick == run->recording.ticks) {
        /* Any from here on are of a future that the player has just replaced. */
        timeline->count = count_before(timeline, run->tick);
    }
    const bool has_room = warm_up(timeline, run);
    if (has_room && is_keyframe_due(run->tick) && run->tick <= run->recording.ticks) {
        keep(timeline, run, run->tick);
    }
}

void timeline_forget(Timeline *timeline)
{
    timeline->count = 0;
    timeline_stop(timeline);
}

void timeline_seek(Timeline *timeline, const Playthrough *run, int tick)
{
    if (run->tick > run->recording.ticks) {
        return; /* the game has outlasted its recording, so there would be no way back here */
    }
    timeline->goal = max_int(tick, 0);
    timeline->is_seeking = timeline->goal != run->tick;
    timeline->has_set_out =
        timeline->has_set_out && timeline->is_seeking && timeline->scout.tick < timeline->goal;
}

void timeline_stop(Timeline *timeline)
{
    timeline->is_seeking = false;
    timeline->has_set_out = false;
}

/* The latest state that is known before the goal: strictly before, so that the goal's own tick runs
 * and has its events. It has no state if there is only the start. */
static Keyframe nearest_known(const Timeline *timeline, const Playthrough *run)
{
    const int count = count_before(timeline, timeline->goal);
    Keyframe nearest = count > 0 ? timeline->keyframes[count - 1] : (Keyframe){0};
    if (run->tick < timeline->goal && run->tick > nearest.tick) {
        nearest = (Keyframe){run->tick, run->state};
    }
    return timeline->has_set_out && timeline->scout.tick >= nearest.tick ? timeline->scout
                                                                         : nearest;
}

static void swap_with_scout(Timeline *timeline, Playthrough *run)
{
    const Keyframe shown = {run->tick, run->state};
    run->tick = timeline->scout.tick;
    run->state = timeline->scout.state;
    timeline->scout = shown;
}

static void start_from(Keyframe keyframe, Playthrough *run)
{
    if (keyframe.state == NULL) {
        playthrough_go_to_start(run);
    } else if (keyframe.state != run->state) {
        memcpy(run->state, keyframe.state, run->stage.state_size);
        run->tick = keyframe.tick;
    }
}

/* One step back is usually followed by another. Keyframes 2, 4, 8... ticks short of the goal make
 * those cheap. */
static bool is_worth_keeping(int tick, int goal)
{
    const int short_by = goal - tick;
    const bool is_power_of_two = short_by > 1 && (short_by & (short_by - 1)) == 0;
    return is_keyframe_due(tick) || (is_power_of_two && short_by < TICKS_PER_SECOND);
}

static int run_towards_goal(Timeline *timeline, Playthrough *run, const Replay *script)
{
    const bool is_new = !playthrough_can_redo(run);
    if (is_new) {
        playthrough_step(run, replay_input(script, run->tick + 1));
    } else {
        playthrough_redo(run);
    }
    if (is_worth_keeping(run->tick, timeline->goal)) {
        keep(timeline, run, timeline->goal);
    }
    return is_new && !playthrough_agrees_with(run, script) ? run->tick : 0;
}

int timeline_work(Timeline *timeline, Playthrough *run, const Replay *script)
{
    assert(timeline->is_seeking);
    if (!warm_up(timeline, run)) {
        return 0;
    }
    const Keyframe nearest = nearest_known(timeline, run);
    swap_with_scout(timeline, run);
    start_from(nearest, run);
    const int diverged = run->tick < timeline->goal ? run_towards_goal(timeline, run, script) : 0;
    swap_with_scout(timeline, run);
    timeline->has_set_out = true;
    if (timeline->scout.tick == timeline->goal) {
        start_from(timeline->scout, run);
        timeline_stop(timeline);
    }
    return diverged;
}

int timeline_destination(const Timeline *timeline, const Playthrough *run)
{
    return timeline->is_seeking ? timeline->goal : run->tick;
}
