/* What Bread and Cheese remembers of its boss. It is all zeros in a level that has none. */
#ifndef GAMES_BREAD_RAIDER_STATE_H
#define GAMES_BREAD_RAIDER_STATE_H

#include "collide/circle.h"
#include "games/bread/raider_kinds.h"
#include "sim/fight.h"

enum {
    MAX_STRIKES = 16
};

/* Something sent at the bat. It waits at the head of its lane until the warning is over. */
typedef struct {
    Circle circle;
    Vec2 velocity; /* straight down, or straight across */
} Strike;

typedef struct {
    RaiderKind kind;
    Fight fight;
    Vec2 center, previous;
    float degrees;    /* round its figure of eight */
    int flinch_ticks; /* left since it was hurt, in which it cannot be hurt again */
    bool is_diving;   /* it is then the first of the strikes itself */
    Strike strikes[MAX_STRIKES];
    int strike_count;
} Raider;

#endif
