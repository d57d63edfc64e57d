/* Ways to play without looking, for finding out whether a level needs any skill.
 *
 * A routine is a short round of spots, pressed to a fixed rhythm. It is given nothing but the
 * tick, so it suits any game that is played by pointing. */
#ifndef SIM_ROUTINE_H
#define SIM_ROUTINE_H

#include "sim/playthrough.h"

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
} Routine;

/* The same seed always gives the same routine, which points only inside `area`. Seeds in a row
 * take turns at the kinds of rhythm and of round, so that a few dozen cover them all. */
Routine routine_make(uint32_t seed, Box area);

/* `tick` is from 0. */
Controls routine_controls(const Routine *routine, int tick);

/* Plays from the start, in the first seat, until the game is over or `most_ticks` have run. */
Status routine_play(const Routine *routine, Playthrough *run, int most_ticks);

#endif
