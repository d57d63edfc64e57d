#include "lessons/lessons.h"

#include "core/array.h"
#include "lessons/bench.h"

/* The lessons differ as Games only in which Lesson they put on the bench. */
#define LESSON_AS_GAME(number, lesson, name, format)                              \
    static bool open_##number(const Setup *setup, Stage *stage, Problem *problem) \
    {                                                                             \
        (void)problem;                                                            \
        return bench_open(&(lesson), setup, stage);                               \
    }                                                                             \
    const Game LECTURE_##number = {                                               \
        .id = "lecture" #number,                                                  \
        .title = (name),                                                          \
        .rules_version = 1,                                                       \
        .modes = BENCH_MODES,                                                     \
        .mode_count = COUNT_OF(BENCH_MODES),                                      \
        .level_format = (format),                                                 \
        .open = open_##number,                                                    \
        .close = bench_close,                                                     \
        .start = bench_start,                                                     \
        .step = bench_step,                                                       \
        .status = bench_status,                                                   \
        .hash = bench_hash,                                                       \
        .view = bench_view,                                                       \
        .draw = bench_draw,                                                       \
        .draw_panel = bench_draw_panel,                                           \
        .xray = bench_xray,                                                       \
    }

LESSON_AS_GAME(1, BOUNCE_LESSON, "Bouncing teddy bears", NULL);
LESSON_AS_GAME(2, BOXES_LESSON, "Bounding box collision", NULL);
LESSON_AS_GAME(3, SETTLE_LESSON, "Positioning a ball", NULL);
LESSON_AS_GAME(4, SHIELDS_LESSON, "Shield collision", NULL);
LESSON_AS_GAME(5, CHASE_LESSON, "Killer tangerines", &LESSON_LEVEL_FORMAT);
