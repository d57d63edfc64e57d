/* What changes a giant: time, and corks. */
#ifndef GAMES_INVADERS_GIANT_FIGHT_H
#define GAMES_INVADERS_GIANT_FIGHT_H

#include "games/invaders/state.h"

enum {
    GIANT_CRATER_RADIUS = 12,
    GIANT_BURST_RADIUS = 36, /* of the hole that a broken weak spot leaves */
    GIANT_FLINCH_TICKS = 8,
    GIANT_SPOT_POINTS = 20,
    GIANT_GUN_POINTS = 250,
    GIANT_PHASE_POINTS = 300,
};

void giant_build(Giant *giant, GiantKind kind);

/* On every tick, in battle or not. */
void giant_pass_time(Giant *giant);

/* One tick of battle. It moves, warns, and strikes the bears who are in the way. */
void giant_advance(Invaders *game, Events *events);

/* Resolution: chips or wounds it at that pixel of its mask, and lets fall whatever that cuts off.
 */
void giant_take_hit(Invaders *game, Point pixel, Events *events);

#endif
