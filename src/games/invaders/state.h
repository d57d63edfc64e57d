/* Everything that changes in a game of Toy Invaders. */
#ifndef GAMES_INVADERS_STATE_H
#define GAMES_INVADERS_STATE_H

#include "games/invaders/act.h"
#include "games/invaders/entrances.h"
#include "games/invaders/giant.h"
#include "games/invaders/level.h"
#include "games/invaders/shields.h"
#include "sim/game.h"
#include "sim/held.h"

typedef enum {
    ARRIVAL_DONE,
    ARRIVAL_WAITING, /* out of sight, where nothing can touch it */
    ARRIVAL_FLYING
} Arrival;

typedef struct {
    ToyKind kind;
    ToyKind first_kind; /* which it keeps once popped, for a tinker to mend */
    Point center, previous;
    Point place;  /* in the formation. It moves on even when the toy has gone */
    bool is_away; /* so that it does not move with its place */
    Flight flight;
    Arrival arrival;
    int stepped_tick;
    int fuse_ticks; /* of a lit bomb */
    int link;       /* a lit bomb's place in its chain, from 1 */
    bool is_mended; /* and so worth nothing */
    Antics antics;
} Toy;

typedef struct {
    Toy toys[TOY_COUNT]; /* from the bottom row up, which is the order they step in */
    int next;            /* whose turn it is to step */
    int direction;       /* -1 or 1 */
    bool is_dropping;
    int strides;      /* in a stride, each toy steps once */
    int stride_ticks; /* so far, in this one */
    int beats, beat_ticks;
    Motion motion;
    bool is_entering; /* until the last toy has flown in */
    int glide_ticks;
    float travel; /* how far a motion's clockwork has run, in pixels */
} March;

typedef enum {
    SHOT_CORK,
    SHOT_DART,
    SHOT_SPRING,
    SHOT_MARBLE,
    SHOT_COG,
    SHOT_PELLET,
    SHOT_REBOUND, /* a cork that a top has knocked back */
    SHOT_KIND_COUNT
} ShotKind;

/* The lecture's missile: a point, or not in play. The point is the tip of its picture. */
typedef struct {
    bool in_play;
    ShotKind kind;
    Vec2 position, previous, velocity;
    int owner;            /* of a cork: the seat of the bear who fired it */
    int pierces, bounces; /* that it has left */
    bool is_extra;        /* it takes up no room in its bear's count of corks */
    bool is_counted;      /* as a hit or a miss */
    int met_count;
    uint8_t met[CORK_PIERCES + CORK_BOUNCES]; /* the toys that it has gone on from */
} Missile;

/* The pickups and the multiplier. */
typedef struct {
    bool is_in_use;       /* some wave so far has asked for any of it */
    bool is_by_time;      /* a cork meets the soonest thing on its path, not the first in a list */
    int spare_corks;      /* that each bear may have in the air, beyond one */
    int run, longest_run; /* of hits, which gives the multiplier */
    int caught;
    uint8_t carried[TOY_COUNT]; /* each a PickupKind, in the order of the toys */
    Drops drops;
    Held held[MAX_PLAYERS];
} Arms;

typedef struct {
    int x, previous_x;
    int reload_ticks, trigger_ticks, safe_ticks;
    bool is_hit;  /* in this tick */
    bool is_down; /* fallen, and waiting for a friend */
    int down_ticks, rescue_ticks;
} Gunner;

typedef struct {
    int direction; /* 0 while it is away */
    int x;
    int wait_ticks;
} Flyer;

typedef enum {
    PHASE_BANNER,
    PHASE_BATTLE,
    PHASE_HURT,
    PHASE_CHEER
} Phase;

typedef struct {
    Rng rng;
    Outcome outcome;
    Phase phase;
    int tick, phase_ticks;
    int wave;       /* its number, which goes on rising when waves come again */
    int wave_index; /* among the stage's */
    int wave_began_tick;
    bool are_reserves_in;
    int score, lives;
    int corks_fired, toys_popped, best_chain;
    int misses, falls; /* which cost stars */
    int volley_ticks;  /* until a toy next shoots */
    March march;
    Shield shields[SHIELD_COUNT];
    int bear_count;
    Gunner bears[MAX_PLAYERS];
    Missile corks[MAX_CORKS];
    Missile falling[MAX_FALLING];
    Flyer flyer;
    Giant giant;
    Arms arms;
} Invaders;

#endif
