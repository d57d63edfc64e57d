/* Everything that Bumper Bears knows: its state, and the stage that it is played on. */
#ifndef GAMES_BEARS_STATE_H
#define GAMES_BEARS_STATE_H

#include "collide/circle.h"
#include "collide/grid.h"
#include "games/bears/level.h"
#include "games/bears/tuning.h"
#include "sim/cursor.h"
#include "sim/sprite.h"

enum {
    NO_BEAR = -1
};

typedef struct {
    Sprite sprite;
    float pace;       /* the speed that it likes to go at */
    int fuse_ticks;   /* more than 0 while it is lit */
    int squash_ticks; /* left of the wobble after a bump */
    bool squashed_sideways;
    bool lured;
} Bear;

typedef struct {
    Vec2 center;
    float full_radius;
    int age_ticks;
} Blast;

typedef struct {
    bool is_down;
    Vec2 position;
    int honey_ticks;
    int marked_bear; /* the one that letting go would light, or NO_BEAR */
} Pot;

typedef struct {
    int tick;
    Outcome outcome;
    Rng rng;
    Cursor cursor;
    Pot pot;
    int pots_left;
    int bears_left, lit_bears;
    int caught, score;
    int chain, best_chain;
    bool finishing; /* the player has asked to stop once the chain settles */
    int bear_count, blast_count;
    int capacity; /* of each array */
    Bear bears[]; /* ... and after them the blasts: see bears_blasts */
} Bears;

typedef struct {
    BearsLevel level;
    int capacity;
    Mask *mask;
    /* Scratch space, filled afresh each tick. */
    Grid *grid;
    Box *boxes;
    uint32_t *nearby;
    Pair *pairs;
    size_t pair_count, pair_capacity;
    Bears *daydream; /* where the skilled bot tries out its plans */
} BearsStage;

static inline size_t bears_state_size(int capacity)
{
    return sizeof(Bears) + (size_t)capacity * (sizeof(Bear) + sizeof(Blast));
}

static inline Blast *bears_blasts(Bears *game)
{
    return (Blast *)(game->bears + game->capacity);
}

static inline const Blast *bears_blast(const Bears *game, int index)
{
    return (const Blast *)(game->bears + game->capacity) + index;
}

#endif
