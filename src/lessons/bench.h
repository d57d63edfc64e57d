/* The workbench that every lesson sits on. It turns a Lesson into a Game. */
#ifndef LESSONS_BENCH_H
#define LESSONS_BENCH_H

#include <stddef.h>

#include "lessons/lesson.h"

typedef struct {
    bool improved;
    int preset;
    int knobs[MAX_KNOBS];
    int chosen_knob; /* the one that the keys change */
    int scene_tick;
    int held_ticks; /* on a plus or a minus, which then repeats */
    Cursor cursor;
    Call calls[MAX_WATCHES];
    max_align_t scene[];
} Bench;

/* The build's copies of a lesson's `set_up` and `step`, which say what they do: see trace.h. */
typedef void TracedSetUp(Tracer tracer, void *scene, const Choices *choices);
typedef void TracedStep(Tracer tracer, void *scene, const Choices *choices, Hand hand,
                        Events *events);

typedef struct {
    TracedSetUp *set_up;
    TracedStep *step;
} TracedRules;

typedef struct {
    const Lesson *lesson;
    TracedRules rules;
    Mask *bear_mask;
    const LessonLevel *level;
    bool starts_improved;
} BenchStage;

extern const Mode BENCH_MODES[2];

const Lesson *bench_lesson(const BenchStage *stage);
Choices bench_choices(const Bench *bench, const BenchStage *stage);
Explanation bench_explain(const Bench *bench, const BenchStage *stage);
int bench_knob_count(const Lesson *lesson);

/* Where things are on the canvas. */
extern const Box BENCH_NOTE;
Box bench_rule_button(bool improved);
Box bench_preset_button(const Lesson *lesson, int preset);
Box bench_knob_box(int knob);
Box bench_knob_button(int knob, int direction);

extern const Touch BENCH_TOUCH;

/* The functions of a Game. */
bool bench_open(const Lesson *lesson, TracedRules rules, const Setup *setup, Stage *stage);
void bench_close(void *stage);
void bench_start(void *state, void *stage, uint32_t seed);
void bench_step(void *state, void *stage, Input input, Events *events);
Status bench_status(const void *state, const void *stage);
Hash bench_hash(const void *state, const void *stage);
View bench_view(const void *state, const void *stage, float blend);
void bench_draw(const void *state, const void *stage, const Look *look, DrawList *list);
void bench_draw_panel(const void *state, const void *stage, const Look *look, DrawList *list);
void bench_xray(const void *state, const void *stage, Xray *xray);

#endif
