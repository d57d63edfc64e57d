/* Reads the live values that a lesson shows beside its scene. */
#ifndef TESTS_LESSONS_LIVE_VALUES_H
#define TESTS_LESSONS_LIVE_VALUES_H

#include <string.h>

#include "formats/load.h"
#include "lessons/bench.h"
#include "sim/playthrough.h"
#include "support/check.h"

/* The live values after the preset has run for this many ticks. */
static inline Explanation values_after(const Game *lesson, int preset, bool improved, int ticks)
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
    const Explanation explanation = bench_explain(run.state, run.stage.data);
    playthrough_close(&run);
    return explanation;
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
