/* The lessons differ as Games only in their names, and in which Lesson they put on the bench. */
#include "lessons/lessons.h"

#include "core/array.h"
#include "lessons/bench.h"

/* The build writes these, from `set_up` and `step` in each lesson's file: see trace.h. */
TracedSetUp traced_lesson1_bounce_set_up;
TracedStep traced_lesson1_bounce_step;
TracedSetUp traced_lesson2_boxes_set_up;
TracedStep traced_lesson2_boxes_step;
TracedSetUp traced_lesson3_scene_set_up;
TracedStep traced_lesson3_scene_step;
TracedSetUp traced_lesson4_shields_set_up;
TracedStep traced_lesson4_shields_step;
TracedSetUp traced_lesson5_chase_set_up;
TracedStep traced_lesson5_chase_step;

static bool open_lecture_1(const Setup *setup, Stage *stage, Problem *problem)
{
    (void)problem;
    const TracedRules rules = {traced_lesson1_bounce_set_up, traced_lesson1_bounce_step};
    return bench_open(&BOUNCE_LESSON, rules, setup, stage);
}

static bool open_lecture_2(const Setup *setup, Stage *stage, Problem *problem)
{
    (void)problem;
    const TracedRules rules = {traced_lesson2_boxes_set_up, traced_lesson2_boxes_step};
    return bench_open(&BOXES_LESSON, rules, setup, stage);
}

static bool open_lecture_3(const Setup *setup, Stage *stage, Problem *problem)
{
    (void)problem;
    const TracedRules rules = {traced_lesson3_scene_set_up, traced_lesson3_scene_step};
    return bench_open(&SETTLE_LESSON, rules, setup, stage);
}

static bool open_lecture_4(const Setup *setup, Stage *stage, Problem *problem)
{
    (void)problem;
    const TracedRules rules = {traced_lesson4_shields_set_up, traced_lesson4_shields_step};
    return bench_open(&SHIELDS_LESSON, rules, setup, stage);
}

static bool open_lecture_5(const Setup *setup, Stage *stage, Problem *problem)
{
    (void)problem;
    const TracedRules rules = {traced_lesson5_chase_set_up, traced_lesson5_chase_step};
    return bench_open(&CHASE_LESSON, rules, setup, stage);
}

/* The fields that are the same in all five. */
#define ON_THE_BENCH                                                                            \
    .rules_version = 1, .modes = BENCH_MODES, .mode_count = COUNT_OF(BENCH_MODES),              \
    .close = bench_close, .start = bench_start, .step = bench_step, .status = bench_status,     \
    .hash = bench_hash, .view = bench_view, .draw = bench_draw, .draw_panel = bench_draw_panel, \
    .xray = bench_xray, .touch = &BENCH_TOUCH

const Game LECTURE_1 = {
    .id = "lecture1",
    .title = "Bouncing teddy bears",
    .open = open_lecture_1,
    ON_THE_BENCH,
};

const Game LECTURE_2 = {
    .id = "lecture2",
    .title = "Bounding box collision",
    .open = open_lecture_2,
    ON_THE_BENCH,
};

const Game LECTURE_3 = {
    .id = "lecture3",
    .title = "Positioning a ball",
    .open = open_lecture_3,
    ON_THE_BENCH,
};

const Game LECTURE_4 = {
    .id = "lecture4",
    .title = "Shield collision",
    .open = open_lecture_4,
    ON_THE_BENCH,
};

const Game LECTURE_5 = {
    .id = "lecture5",
    .title = "Killer tangerines",
    .level_format = &LESSON_LEVEL_FORMAT,
    .open = open_lecture_5,
    ON_THE_BENCH,
};
