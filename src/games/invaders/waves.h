/* The formations, and how much harder each wave is than the last. */
#ifndef GAMES_INVADERS_WAVES_H
#define GAMES_INVADERS_WAVES_H

#include "games/invaders/tuning.h"

typedef struct {
    const char *name;
    const char *rows[TOY_ROWS]; /* r robot, m mouse, d duck, * bomb */
} Formation;

typedef struct {
    const Formation *formation;
    int top;          /* the centre of the top row */
    int step;         /* how far a toy goes in one */
    int volley_ticks; /* between the toys' shots, on average */
    float shot_pace;  /* multiplies their speed */
} Wave;

/* `number` is from 1. */
Wave invaders_wave(int number);

#endif
