/* What a toy is up to, apart from keeping its place in the formation.
 * Each kind of toy goes round its own few acts. antics.c has a row for each. */
#ifndef GAMES_INVADERS_ACT_H
#define GAMES_INVADERS_ACT_H

#include <stdbool.h>

#include "collide/box.h"

typedef enum {
    ACT_NONE, /* it only marches */
    PLANE_WAITING,
    PLANE_WOBBLING,
    PLANE_DIVING,
    PLANE_RETURNING,
    DOLL_WHOLE,
    DOLL_TWINS, /* side by side, in the one place */
    DOLL_LEFT_TWIN,
    DOLL_RIGHT_TWIN,
    KNIGHT_GUARDING,
    KNIGHT_LOWERING,
    KNIGHT_FIRING,
    KNIGHT_BARE,
    FROG_WATCHING,
    FROG_HOPPING,
    FROG_SITTING,
    FROG_RETURNING,
    FROG_PANTING,
    JACK_SHUT,
    JACK_PEEPING,
    JACK_OUT,
    TINKER_LOOKING,
    TINKER_MENDING,
    TINKER_ADMIRING,
    SOLDIER_MARCHING,
    SOLDIER_AIMING,
    SOLDIER_FIRING,
    SOLDIER_RETURNING,
    TOP_SPINNING,
    TOP_RESTING,
    TOP_WINDING,
    ACT_COUNT
} Act;

typedef struct {
    Act act;
    int ticks_left;
    Point start; /* where it was as the act began */
    Point goal;  /* what it aims at, or hops to */
    int uses;    /* dents in a knight's shield, or toys that a tinker has mended */
    int patient; /* the index of the toy that a tinker is mending */
} Antics;

/* From the first warning of an attack on a bear until the danger is past. */
bool act_is_aimed(Act act);

/* How much of a toy at `center` there is to hit. */
Box act_box(Act act, Point center);

#endif
