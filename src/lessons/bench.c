#include "lessons/bench.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "sim/content.h"

enum {
    MAX_EVENTS = 64,
    REPEAT_AFTER_TICKS = 24,
    REPEAT_EVERY_TICKS = 5,
};

const Box BENCH_NOTE = {14, 526, 596, 56};
static const Box FIELD_ON_CANVAS = {12, 76, 600, 450};
static const EventKind CHANGE = {.name = "change", .sound = "ui_move"};

const Mode BENCH_MODES[2] = {
    {.id = "taught", .title = "As taught", .make_levels = lesson_make_level},
    {.id = "improved", .title = "Improved", .make_levels = lesson_make_level},
};

const Lesson *bench_lesson(const BenchStage *stage)
{
    return stage->lesson;
}

Choices bench_choices(const Bench *bench, const BenchStage *stage)
{
    Choices choices = {.improved = bench->improved,
                       .preset = bench->preset,
                       .tick = bench->scene_tick,
                       .bear_mask = stage->bear_mask,
                       .level = stage->level,
                       .calls = bench->calls};
    memcpy(choices.knobs, bench->knobs, sizeof choices.knobs);
    return choices;
}

Explanation bench_explain(const Bench *bench, const BenchStage *stage)
{
    const Choices choices = bench_choices(bench, stage);
    Explanation explanation = {0};
    stage->lesson->explain(bench->scene, &choices, &explanation);
    return explanation;
}

int bench_knob_count(const Lesson *lesson)
{
    int count = 0;
    while (count < MAX_KNOBS && lesson->knobs[count].name != NULL) {
        count++;
    }
    return count;
}

Box bench_rule_button(bool improved)
{
    return (Box){improved ? 790 : 624, 18, 156, 44};
}

Box bench_preset_button(const Lesson *lesson, int preset)
{
    const int pitch = 548 / lesson->preset_count;
    return (Box){14 + preset * pitch, 584, pitch - 8, 34};
}

Box bench_knob_box(int knob)
{
    return (Box){12 + knob * 184, 626, 178, 40};
}

Box bench_knob_button(int knob, int direction)
{
    const Box box = bench_knob_box(knob);
    return (Box){direction < 0 ? box.x : box_right(box) - 34, box.y, 34, box.h};
}

static void list_targets(const void *state, const void *stage, int seat, Touch *touch)
{
    (void)state;
    (void)seat;
    const Lesson *const lesson = bench_lesson(stage);
    /* Or a finger on the note would count as a near miss of a preset. A target as tall as the note
     * would do the same to the foot of the field. */
    touch_add_target(touch, (Box){BENCH_NOTE.x, BENCH_NOTE.y + BENCH_NOTE.h / 2, BENCH_NOTE.w,
                                  BENCH_NOTE.h / 4});
    touch_add_target(touch, bench_rule_button(false));
    touch_add_target(touch, bench_rule_button(true));
    for (int preset = 0; preset < lesson->preset_count; preset++) {
        touch_add_target(touch, bench_preset_button(lesson, preset));
    }
    for (int knob = 0; knob < bench_knob_count(lesson); knob++) {
        touch_add_target(touch, bench_knob_button(knob, -1));
        touch_add_target(touch, bench_knob_button(knob, 1));
    }
}

const Touch BENCH_TOUCH = {.style = TOUCH_POINTS, .adapt = list_targets};

bool bench_open(const Lesson *lesson, TracedRules rules, const Setup *setup, Stage *stage)
{
    assert(lesson->preset_count > 0 && "a lesson starts on its first preset");
    BenchStage *const data = memory_new(1, sizeof *data);
    data->lesson = lesson;
    data->rules = rules;
    data->level = setup->levels.count > 0 ? levels_at(&setup->levels, 0) : NULL;
    data->starts_improved = text_matches(setup->mode->id, "improved");
    data->bear_mask = content_mask(PICTURE_BEAR.name, LESSON_BEAR_SIZE, LESSON_BEAR_SIZE);
    *stage = (Stage){.data = data,
                     .state_size = sizeof(Bench) + lesson->scene_size,
                     .max_events = MAX_EVENTS,
                     .own_seed = 1};
    return true;
}

void bench_close(void *stage)
{
    mask_free(((BenchStage *)stage)->bear_mask);
    free(stage);
}

static void keep_calls(Bench *bench, const Lesson *lesson, const Choices *choices,
                       const Trace *trace)
{
    for (int watch = 0; watch < MAX_WATCHES; watch++) {
        const bool keeps_earlier =
            lesson->keeps_call != NULL && lesson->keeps_call(bench->scene, choices, watch);
        if (trace->calls[watch].was_made && !keeps_earlier) {
            bench->calls[watch] = trace->calls[watch];
        }
    }
}

static void restart_scene(Bench *bench, const BenchStage *stage)
{
    bench->scene_tick = 0;
    memset(bench->scene, 0, stage->lesson->scene_size);
    const Choices choices = bench_choices(bench, stage);
    Trace trace = {.watches = stage->lesson->watches, .improved = bench->improved};
    stage->rules.set_up((Tracer){.trace = &trace}, bench->scene, &choices);
    memcpy(bench->calls, trace.calls, sizeof bench->calls);
}

static void choose_preset(Bench *bench, const BenchStage *stage, int preset)
{
    bench->preset = preset;
    memcpy(bench->knobs, stage->lesson->presets[preset].knobs, sizeof bench->knobs);
    restart_scene(bench, stage);
}

void bench_start(void *state, void *stage, uint32_t seed)
{
    (void)seed;
    Bench *const bench = state;
    bench->improved = ((const BenchStage *)stage)->starts_improved;
    bench->cursor = cursor_at(
        (Vec2){box_center(FIELD_ON_CANVAS).x, (float)box_bottom(FIELD_ON_CANVAS) - 140.0f});
    choose_preset(bench, stage, 0);
}

static bool is_on(const Bench *bench, Box button)
{
    return box_contains(button, point_nearest(bench->cursor.position));
}

static bool work_rule_switch(Bench *bench, const BenchStage *stage, Controls controls)
{
    const bool clicked = controls_pressed(controls, BUTTON_ACTION);
    const bool flips = controls_pressed(controls, BUTTON_SECOND) ||
                       (clicked && is_on(bench, bench_rule_button(!bench->improved)));
    if (flips) {
        bench->improved = !bench->improved;
        restart_scene(bench, stage);
    }
    return flips;
}

static bool work_presets(Bench *bench, const BenchStage *stage, Controls controls)
{
    const Lesson *const lesson = stage->lesson;
    int chosen =
        controls_pressed(controls, BUTTON_PRESET) ? (bench->preset + 1) % lesson->preset_count : -1;
    for (int preset = 0; preset < lesson->preset_count; preset++) {
        if (controls_pressed(controls, BUTTON_ACTION) &&
            is_on(bench, bench_preset_button(lesson, preset))) {
            chosen = preset;
        }
    }
    if (chosen >= 0) {
        choose_preset(bench, stage, chosen);
    }
    return chosen >= 0;
}

static bool work_knobs(Bench *bench, const Lesson *lesson, Controls controls)
{
    const int count = bench_knob_count(lesson);
    bench->held_ticks = controls_held(controls, BUTTON_ACTION) ? bench->held_ticks + 1 : 0;
    const bool clicked =
        controls_pressed(controls, BUTTON_ACTION) ||
        (bench->held_ticks > REPEAT_AFTER_TICKS && bench->held_ticks % REPEAT_EVERY_TICKS == 0);
    int direction =
        controls_pressed(controls, BUTTON_MORE) - controls_pressed(controls, BUTTON_LESS);
    if (controls_pressed(controls, BUTTON_KNOB) && count > 0) {
        bench->chosen_knob = (bench->chosen_knob + 1) % count;
    }
    for (int knob = 0; clicked && knob < count; knob++) {
        if (is_on(bench, bench_knob_box(knob))) {
            bench->chosen_knob = knob;
            direction = is_on(bench, bench_knob_button(knob, 1)) -
                        is_on(bench, bench_knob_button(knob, -1));
        }
    }
    const Knob knob = lesson->knobs[bench->chosen_knob];
    int *const value = &bench->knobs[bench->chosen_knob];
    const int before = *value;
    *value = clamp_int(before + direction * knob.step, knob.low, knob.high);
    return *value != before;
}

void bench_step(void *state, void *stage, Input input, Events *events)
{
    Bench *const bench = state;
    const Lesson *const lesson = bench_lesson(stage);
    const Controls controls = input.players[0];
    Controls for_paw = controls;
    for_paw.move = lesson->is_steered ? (Point){0} : controls.move;
    cursor_update(&bench->cursor, for_paw, view_whole_canvas().clip);

    const bool restarted =
        work_rule_switch(bench, stage, controls) || work_presets(bench, stage, controls);
    const Hand hand = {
        .position = view_from_canvas(bench_view(state, stage, 1.0f), bench->cursor.position),
        .pressed = controls_pressed(controls, BUTTON_ACTION) && is_on(bench, FIELD_ON_CANVAS),
        .held = controls_held(controls, BUTTON_ACTION),
        .steering = lesson->is_steered ? controls_direction(controls) : (Vec2){0},
        .knob_changed = work_knobs(bench, lesson, controls),
    };
    if (restarted || hand.knob_changed) {
        events_add_at(events, &CHANGE, (Vec2){FIELD_WIDTH / 2.0f, FIELD_HEIGHT / 2.0f});
    }
    bench->scene_tick++;
    const Choices choices = bench_choices(bench, stage);
    Trace trace = {.watches = lesson->watches, .improved = bench->improved, .tick = choices.tick};
    const TracedRules rules = ((const BenchStage *)stage)->rules;
    rules.step((Tracer){.trace = &trace}, bench->scene, &choices, hand, events);
    keep_calls(bench, lesson, &choices, &trace);
}

Status bench_status(const void *state, const void *stage)
{
    (void)state;
    (void)stage;
    return (Status){.outcome = OUTCOME_PLAYING};
}

Hash bench_hash(const void *state, const void *stage)
{
    const Bench *const bench = state;
    Hash hash = HASH_START;
    hash_int(&hash, bench->improved);
    hash_int(&hash, bench->preset);
    hash_int(&hash, bench->scene_tick);
    for (int knob = 0; knob < MAX_KNOBS; knob++) {
        hash_int(&hash, bench->knobs[knob]);
    }
    cursor_hash(&hash, &bench->cursor);
    bench_lesson(stage)->hash(bench->scene, &hash);
    return hash;
}

View bench_view(const void *state, const void *stage, float blend)
{
    (void)state;
    (void)stage;
    (void)blend;
    return (View){.offset = {(float)FIELD_ON_CANVAS.x, (float)FIELD_ON_CANVAS.y},
                  .scale = (float)FIELD_ON_CANVAS.w / FIELD_WIDTH,
                  .clip = FIELD_ON_CANVAS};
}

void bench_xray(const void *state, const void *stage, Xray *xray)
{
    const Bench *const bench = state;
    const Choices choices = bench_choices(bench, stage);
    bench_lesson(stage)->xray(bench->scene, &choices, xray);
}
