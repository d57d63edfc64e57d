/* Everything that Bread and Cheese remembers from one tick to the next. */
#ifndef GAMES_BREAD_STATE_H
#define GAMES_BREAD_STATE_H

#include "collide/circle.h"
#include "games/bread/level.h"
#include "games/bread/raider_state.h"
#include "sim/game.h"
#include "sim/held.h"

typedef struct {
    Point center, previous;
    int width;
    int left_limit, right_limit; /* of its share of the field */
    float key_speed;
    int bump_ticks;   /* left since it met the cheese */
    int hurt_ticks;   /* left since it was nipped */
    int reload_ticks; /* left until it can shoot a pea */
} Bat;

typedef struct {
    Vec2 center, previous;
    Vec2 direction; /* of length 1 */
    float level_speed, rally_pace, swing_pace, treat_pace;
    int returns;     /* since the serve */
    int run;         /* tomatoes since the last return */
    int idle_ticks;  /* since it met the bat or a tomato */
    int bump_ticks;  /* left since it met a bat */
    int stuck_ticks; /* left in the jam, on the bat of `stuck_seat` */
    int stuck_seat;
    int pinned_ticks;   /* for which it has had no room to move */
    float stuck_offset; /* from the middle of that bat */
    bool is_toasted;
    bool was_spared; /* its last hit, being soft, did nothing */
} Cheese;

/* What has dropped, and what the players hold between them. */
typedef struct {
    TreatPlan plan;
    uint8_t hidden[LAYOUT_CELLS]; /* those of the plan's that have yet to drop */
    Drops drops;
    Held held;
    Sprite peas[MAX_PEAS];
    int shower_ticks;
    int caught; /* good ones, in the whole game */
    /* Only for show. */
    uint32_t seen, unexplained; /* a bit for each kind */
    TreatKind explained;        /* the one on the card */
    int explained_tick;
} Treats;

typedef enum {
    MOOD_ASLEEP,
    MOOD_WAKING,
    MOOD_AWAKE,
} Mood;

/* Something that the score wakes: a tangerine, the pepper or the winged loaf. */
typedef struct {
    Mood mood;
    int ticks; /* left of its rest, its warning or its time awake */
    int threshold;
    Vec2 center, previous, velocity;
} Visitor;

typedef enum {
    PICNIC_SERVING,
    PICNIC_RALLY,
    PICNIC_LIFE_LOST,
    PICNIC_CLEARED,
} PicnicPhase;

typedef struct {
    Outcome outcome;
    PicnicPhase phase;
    Rng rng;
    int tick, phase_ticks;
    int level;          /* from 0 */
    int rally_ticks;    /* spent on this layout */
    bool has_new_piece; /* whose card comes before any drop's */
    int score, lives, squashed;
    Layout layout;
    int ripe, bursts;               /* the level's */
    int piece_ticks[LAYOUT_CELLS];  /* spent healing, or left of a lit fuse */
    Color juices[LAYOUT_CELLS];     /* of what was squashed there; only for show */
    int struck_ticks[LAYOUT_CELLS]; /* when each was last hit, or 0; only for show */
    Bat bats[MAX_PLAYERS];
    int bat_count;
    int server;                  /* the seat that has the next serve, or had the last */
    Cheese cheeses[MAX_CHEESES]; /* the first is the one that is served */
    int cheese_count;            /* never 0: the last one to drop stays, and costs a life */
    Visitor tangerines[TANGERINE_COUNT];
    Visitor pepper, loaf;
    Raider raider;
    Treats treats;
} Bread;

#endif
