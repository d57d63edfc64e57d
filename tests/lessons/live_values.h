/* Reads the live values that a lesson shows beside its scene. */
#ifndef TESTS_LESSONS_LIVE_VALUES_H
#define TESTS_LESSONS_LIVE_VALUES_H

#include <string.h>

#include "formats/load.h"
#include "lessons/bench.h"
#include "lessons/listing.h"
#include "sim/playthrough.h"
#include "support/check.h"

/* A preset that has run for this many ticks. Close it with playthrough_close. */
static inline Playthrough run_preset(const Game *lesson, int preset, bool improved, int ticks)
{
    Playthrough run;
    Problem problem;
    assert_true(playthrough_load(&run, lesson, (Setup){.mode = &BENCH_MODES[improved]}, &problem));
    for (int i = 0; i < preset; i++) {
        playthrough_step(&run, (Input){.players[0].pressed = button_bit(BUTTON_PRESET)});
    }
    while (((const Bench *)run.state)->scene_tick < ticks) {
        playthrough_step(&run, (Input){0});
    }
    return run;
}

/* The live values after the preset has run for this many ticks. */
static inline Explanation values_after(const Game *lesson, int preset, bool improved, int ticks)
{
    Playthrough run = run_preset(lesson, preset, improved, ticks);
    const Explanation explanation = bench_explain(run.state, run.stage.data);
    playthrough_close(&run);
    return explanation;
}

/* The call that is on show. */
typedef struct {
    const char *whose;
    Function function;
    Call call;
    Listing listing;
} Shown;

static inline Shown shown_in(const Playthrough *run)
{
    const Bench *const bench = run->state;
    const int index = bench_explain(bench, run->stage.data).watch;
    const Watch *const watch = &bench_lesson(run->stage.data)->watches[index];
    const Function function = watch_function(watch, bench->improved);
    const Call *const call = &bench->calls[index];
    return (Shown){watch->whose, function, *call, listing_make(function, call)};
}

static inline bool says(Explanation explanation, const char *words)
{
    for (int i = 0; i < explanation.value_count; i++) {
        if (strstr(explanation.values[i], words) != NULL) {
            return true;
        }
    }
    return false;
}

#endif
