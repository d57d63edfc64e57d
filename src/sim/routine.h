/* Ways to play without looking, for finding out whether a level needs any skill.
 *
 * A routine is a short round of spots, pressed to a fixed rhythm. It is given nothing but the
 * tick, so it suits any game that is played by pointing. Each game lists its lazy players' habits,
 * and a seed turns a habit into one routine. */
#ifndef SIM_ROUTINE_H
#define SIM_ROUTINE_H

#include <stdint.h>

#include "core/vec2.h"
#include "sim/input.h"

enum {
    MAX_ROUTINE_SPOTS = 4
};

/* What the pointer does while the button is down. */
typedef enum {
    STROKE_STILL,
    STROKE_DRAG,   /* to the next spot of the round */
    STROKE_CIRCLE, /* round and round the spot */
    STROKE_SWEEP,  /* from side to side, across the whole area */
    STROKE_COUNT,
} Stroke;

typedef struct {
    Box area;
    Vec2 spots[MAX_ROUTINE_SPOTS];
    int spot_count;
    int start_ticks;            /* before the first press */
    int hold_ticks, rest_ticks; /* one beat of the rhythm */
    Stroke stroke;
    float circle_radius;
    int beats_per_second_action; /* 0 for never */
    int sway_width, sway_ticks;  /* to and fro about the spot, pressed or not; 0 for no sway */
} Routine;

typedef struct {
    int least, most;
} Between;

/* A family of routines, such as standing somewhere and firing. */
typedef struct {
    const char *name;
    Box area;       /* where it may point */
    bool is_wild;   /* any round, rhythm and stroke, as from routine_make; the rest is not used */
    int spot_count; /* its routines take turns at so many spots, evenly spaced across the area */
    Between hold_ticks, rest_ticks;
    Between sway_width, sway_ticks;
} Habit;

/* The same seed always gives the same routine, which points only inside `area`. Seeds in a row
 * take turns at the kinds of rhythm and of round, so that a few dozen cover them all. */
Routine routine_make(uint32_t seed, Box area);

/* The habit's routine number `turn`, from 0. The seed settles all but its spot. */
Routine routine_of_habit(const Habit *habit, int turn, uint32_t seed);

/* `tick` is from 0. */
Controls routine_controls(const Routine *routine, int tick);

#endif
