/* What lecture 5's rules (lesson5_chase.c) share with its drawing (lesson5_show.c). */
#ifndef LESSONS_LESSON5_CHASE_H
#define LESSONS_LESSON5_CHASE_H

#include "lessons/lesson.h"

enum {
    KNOB_SPEED_TENTHS,
    KNOB_FLEES,
    KNOB_STEP
};

enum {
    PRESET_LECTURE,
    PRESET_JITTER,
    PRESET_DIAGONAL,
    PRESET_BOTH,
    PRESET_ROUNDING
};

enum {
    TANGERINE_SIZE = 48,
    TRAIL_LENGTH = 300,
    RULER_FIRST = -12, /* the pixels that the rounding preset magnifies */
    RULER_LAST = 4,
};

typedef struct {
    int score;
    int threshold;
    bool deadly;
} Tally;

typedef struct {
    Sprite bat, cheese, tangerine;
    Grip bat_grip, tangerine_grip;
    Tally tally;
    Box box;                  /* the tangerine's, rounded by the chosen rule */
    Vec2 way;                 /* from the tangerine to the bat, before its last step */
    Vec2 start;               /* of the trail */
    Vec2 trail[TRAIL_LENGTH]; /* a ring: step n is at n % TRAIL_LENGTH */
    int steps;
    bool on_bat, on_cheese; /* what it touched when last deadly */
    int bat_points, cheese_points;
    int woke_tick, slept_tick, bumped_tick;
} ChaseScene;

static inline float chase_speed(const Choices *choices)
{
    return (float)choices->knobs[KNOB_SPEED_TENTHS] / 10.0f;
}

static inline Vec2 chase_top_left(const ChaseScene *scene)
{
    const Vec2 half = {TANGERINE_SIZE / 2.0f, TANGERINE_SIZE / 2.0f};
    return vec2_subtract(scene->tangerine.body.center, half);
}

/* The lecture's own scene goes on for ever; the others end at the first hit. */
static inline bool chase_is_over(const ChaseScene *scene, const Choices *choices)
{
    return choices->preset != PRESET_LECTURE && !scene->tally.deadly;
}

/* The lecture draws it only while deadly. A scene that has ended still shows the hit. */
static inline bool chase_shows_tangerine(const ChaseScene *scene, const Choices *choices)
{
    return scene->tally.deadly || choices->improved || chase_is_over(scene, choices);
}

/* The score, and what it means for the tangerine. */
void chase_caption(Tally tally, char *caption, size_t capacity);

extern const Watch CHASE_WATCHES[MAX_WATCHES];

bool chase_keeps_call(const void *data, const Choices *choices, int watch);
void chase_draw(const void *data, const Choices *choices, float blend, DrawList *list);
void chase_xray(const void *data, const Choices *choices, Xray *shapes);
void chase_explain(const void *data, const Choices *choices, Explanation *out);

#endif
