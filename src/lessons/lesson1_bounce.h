/* What lecture 1's rules (lesson1_bounce.c) share with its drawing (lesson1_show.c). */
#ifndef LESSONS_LESSON1_BOUNCE_H
#define LESSONS_LESSON1_BOUNCE_H

#include "core/animation.h"
#include "lessons/lesson.h"

enum {
    BEAR_COUNT = 2
};

enum {
    KNOB_SPEED,
    KNOB_FRAME_MS,
    KNOB_OFFSET
};

enum {
    PRESET_LECTURE,
    PRESET_OVERSHOOT,
    PRESET_TIMER,
    PRESET_CORNERS
};

typedef struct {
    Sprite bears[BEAR_COUNT];
    Sprite ideals[BEAR_COUNT]; /* where the bears would be if no bounce lost anything */
    Grip grips[BEAR_COUNT];
    Animation explosion;
    int explosion_ticks;        /* how long it has played for */
    Vec2 blast;                 /* where it plays */
    Box overlap;                /* of their boxes, kept once they have exploded */
    int wall_ticks[BEAR_COUNT]; /* when each last reached a wall */
    int hit_tick;
} BounceScene;

static inline Strip explosion_strip(const Choices *choices)
{
    const Picture *const picture = &PICTURE_EXPLOSION;
    return (Strip){picture->columns, picture->rows, picture->width, picture->height,
                   .frame_us = choices->knobs[KNOB_FRAME_MS] * 1000};
}

extern const Watch BOUNCE_WATCHES[MAX_WATCHES];

bool bounce_keeps_call(const void *data, const Choices *choices, int watch);
void bounce_draw(const void *data, const Choices *choices, float blend, DrawList *list);
void bounce_draw_figure(const void *data, const Choices *choices, DrawList *list);
void bounce_xray(const void *data, const Choices *choices, Xray *shapes);
void bounce_explain(const void *data, const Choices *choices, Explanation *out);

#endif
