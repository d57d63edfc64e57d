#include "race.h"

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/scalar.h"
#include "timing.h"

enum {
    PAIRS_PER_BOX = 4,
    SLOW_TICK_MS = 10, /* of a steady contender, one such tick a round is enough */
    OPEN_ROUNDS = 3,   /* which every setting runs */
};

typedef struct {
    Scene scene;
    void *state;
    int ticks;
    double last_ms, sum_of_rounds_ms;
    bool is_out;
} Lane;

static size_t bytes_allocated(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* The same for the same pairs in any order, and never zero. */
static uint64_t fingerprint(Found found)
{
    uint64_t sum = found.total;
    for (size_t i = 0; i < found.total && i < found.capacity; i++) {
        const uint64_t mixed =
            ((uint64_t)found.pairs[i].a << 32 | found.pairs[i].b) * 0x9e3779b97f4a7c15U;
        sum += (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9U;
    }
    return sum << 1 | 1;
}

/* Returns the mean time of a tick. The first runner to reach a tick sets its answer. */
static double run_ticks(const Contender *contender, Lane *lane, int ticks, Found found,
                        uint64_t *answers)
{
    const bool once = contender->is_steady && lane->last_ms > SLOW_TICK_MS;
    double total_ms = 0;
    int timed = 0;
    for (int tick = 0; tick < ticks; tick++) {
        scene_move(&lane->scene);
        uint64_t *const answer = &answers[lane->ticks++];
        if (once && tick > 0) {
            continue;
        }
        found.total = 0;
        const double start_ms = thread_ms();
        contender->find_pairs(lane->state, &lane->scene, &found);
        lane->last_ms = thread_ms() - start_ms;
        total_ms += lane->last_ms;
        timed++;
        const uint64_t print = fingerprint(found);
        if (found.total > found.capacity || (*answer != 0 && *answer != print)) {
            fprintf(stderr, "%s finds different pairs on tick %d\n", contender->name, lane->ticks);
            exit(EXIT_FAILURE);
        }
        *answer = print;
    }
    return total_ms / timed;
}

static void drop_slower_settings(const Runner *runners, Lane *lanes, int count)
{
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            if (runners[j].contender == runners[i].contender &&
                lanes[j].sum_of_rounds_ms < lanes[i].sum_of_rounds_ms) {
                lanes[i].is_out = true;
            }
        }
    }
}

void race_run(Race race, Runner *runners, int count)
{
    const int ticks = 1 + race.warm_up_ticks + race.rounds * race.round_ticks;
    uint64_t *const answers = memory_new((size_t)ticks, sizeof *answers);
    const size_t capacity = race.boxes * PAIRS_PER_BOX;
    const Found found = {.pairs = memory_new(capacity, sizeof(Pair)), .capacity = capacity};
    Lane lanes[MAX_RUNNERS] = {0};
    for (int i = 0; i < count; i++) {
        const Contender *const contender = runners[i].contender;
        lanes[i].scene = scene_make(race.kind, race.boxes);
        const size_t before = bytes_allocated();
        if (contender->create != NULL) {
            lanes[i].state = contender->create(&lanes[i].scene, runners[i].setting);
        }
        runners[i].bytes = bytes_allocated() - before;
        run_ticks(contender, &lanes[i], 1, found, answers);
        run_ticks(contender, &lanes[i], race.warm_up_ticks, found, answers);
    }
    for (int round = 0; round < race.rounds; round++) {
        if (round == OPEN_ROUNDS) {
            drop_slower_settings(runners, lanes, count);
        }
        for (int i = 0; i < count; i++) {
            if (!lanes[i].is_out) {
                lanes[i].sum_of_rounds_ms +=
                    run_ticks(runners[i].contender, &lanes[i], race.round_ticks, found, answers);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        runners[i].tick_ms = lanes[i].is_out ? HUGE_VAL : lanes[i].sum_of_rounds_ms / race.rounds;
        if (runners[i].contender->destroy != NULL) {
            runners[i].contender->destroy(lanes[i].state);
        }
        scene_free(&lanes[i].scene);
    }
    free(found.pairs);
    free(answers);
}

static int quickest_first(const void *a, const void *b)
{
    const double difference = ((const Runner *)a)->tick_ms - ((const Runner *)b)->tick_ms;
    return (difference > 0) - (difference < 0);
}

int race_settings(Race race, const Contender *contender, Runner runners[MAX_RUNNERS])
{
    const Knob *const knobs = contender->knobs;
    int count = 0;
    for (int i = 0; i < max_int(knobs[0].count, 1); i++) {
        for (int j = 0; j < max_int(knobs[1].count, 1); j++) {
            runners[count++] = (Runner){.contender = contender,
                                        .setting = {knobs[0].choices[i], knobs[1].choices[j]}};
        }
    }
    if (count > 1) {
        race_run(race, runners, count);
        qsort(runners, (size_t)count, sizeof runners[0], quickest_first);
    }
    return count;
}
