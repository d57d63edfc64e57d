/* What each lesson provides. The bench (bench.c) adds the rest, and makes it a Game: the
 * switch between as taught and improved, the presets, the numbers and the source code. */
#ifndef LESSONS_LESSON_H
#define LESSONS_LESSON_H

#include "lessons/level.h"
#include "lessons/trace.h"
#include "sim/cursor.h"

enum {
    FIELD_WIDTH = 800,
    FIELD_HEIGHT = 600,
    LESSON_BEAR_SIZE = 64,
    MAX_KNOBS = 3,
    MAX_VALUE_LINES = 6,
    VALUE_LINE_SIZE = 80,
    BRANCH_LIT_TICKS = 40, /* a call is over in one tick, but may be kept long enough to see */
};

extern const Box LESSON_FIELD;

/* The nearest centre at which something of this size is wholly in the field. */
Vec2 field_keep_inside(Vec2 center, int width, int height);

/* A number that the student can change. */
typedef struct {
    const char *name;
    int low, high, step;
} Knob;

/* A ready-made scene. The first is the lecture's own, and the others each show a flaw. */
typedef struct {
    const char *name;
    const char *note_as_taught; /* what to look for: two short lines at most */
    const char *note_improved;
    int knobs[MAX_KNOBS];
} Preset;

/* How the student has set things. Changing the rule or the preset starts the scene again. */
typedef struct {
    bool improved;
    int preset;
    int knobs[MAX_KNOBS];
    int tick;                 /* since the scene started */
    const Mask *bear_mask;    /* of PICTURE_BEAR, LESSON_BEAR_SIZE square */
    const LessonLevel *level; /* NULL in a lesson that has none */
    const Call *calls;        /* the latest for each of the lesson's watches */
    bool by_touch;            /* set only for drawing */
} Choices;

/* Whether something that happened on `tick` did so lately. Tick 0 stands for never. */
bool is_recent(const Choices *choices, int tick, int within_ticks);

/* The same, but not in this very tick: whether the call that it happened in should be kept. */
bool is_just_past(const Choices *choices, int tick);

/* What the student is doing in the field this tick. */
typedef struct {
    Vec2 position;
    bool pressed, held;
    Vec2 steering;     /* only in a lesson that `is_steered` */
    bool knob_changed; /* one of the numbers has just been changed */
} Hand;

/* Something being dragged. Starts as {0}. */
typedef struct {
    bool holding;
    Vec2 offset;
} Grip;

/* Picks up `center` when the hand presses inside `box`, and carries it, within the field,
 * until the hand lets go. Returns whether it is being carried. */
bool grip_drag(Grip *grip, Hand hand, Box box, Vec2 *center);

/* Which call to show just now, and how the scene stands. */
typedef struct {
    int watch;
    char values[MAX_VALUE_LINES][VALUE_LINE_SIZE];
    int value_count;
} Explanation;

/* A line of live values. There is room for 58 characters, or 36 beside a figure. */
FORMATS_LIKE_PRINTF(2) void explain_value(Explanation *explanation, const char *format, ...);

/* Where draw_figure may draw, on the canvas. */
extern const Box LESSON_FIGURE;

/* `scene` is the lesson's own plain data, `scene_size` bytes that start as zeros. */
typedef struct {
    int lecture;
    const char *title;
    const Preset *presets;
    int preset_count;
    Knob knobs[MAX_KNOBS]; /* those without a name are left out */
    bool is_steered;       /* the arrow keys move something in the scene, and not the paw */
    size_t scene_size;
    void (*set_up)(void *scene, const Choices *choices);
    void (*step)(void *scene, const Choices *choices, Hand hand, Events *events);
    void (*hash)(const void *scene, Hash *hash);
    void (*draw)(const void *scene, const Choices *choices, float blend, DrawList *list);
    void (*xray)(const void *scene, const Choices *choices, Xray *xray);
    const Watch *watches; /* MAX_WATCHES of them */
    /* Whether a watch keeps its earlier call, and lets this tick's go by. NULL for never. */
    bool (*keeps_call)(const void *scene, const Choices *choices, int watch);
    void (*explain)(const void *scene, const Choices *choices, Explanation *explanation);
    void (*draw_figure)(const void *scene, const Choices *choices, DrawList *list); /* or NULL */
} Lesson;

#endif
