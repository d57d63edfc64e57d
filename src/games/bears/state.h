/* Everything about a game of Bumper Bears that changes as it is played. */
#ifndef GAMES_BEARS_STATE_H
#define GAMES_BEARS_STATE_H

#include "games/bears/boss.h"
#include "games/bears/camera.h"
#include "games/bears/level.h"
#include "games/bears/tuning.h"
#include "sim/cursor.h"
#include "sim/sprite.h"

enum {
    NO_BEAR = -1,
    BEAR_SHOWS_WITHIN = 100, /* pixels of its centre */
};

/* How a bear is faring on the belts and in the draughts. */
typedef struct {
    Vec2 from;          /* where it last made headway */
    int ticks;          /* since then */
    bool is_scrambling; /* they have no hold on it until it has stepped off */
} Ride;

/* What changes about a door or a slider. */
typedef struct {
    bool is_shut;
    int phase, last_phase; /* ticks into the trip out and back, now and a tick ago */
} Machine;

typedef struct {
    Sprite sprite;
    BearKind kind;
    float pace;       /* the speed that it likes to go at */
    Vec2 facing;      /* the way it last went, which is the way that a Rocket flies */
    int fuse_ticks;   /* more than 0 while it is lit */
    int safe_ticks;   /* more than 0 while blasts cannot touch it */
    int flight_ticks; /* more than 0 while a caught Rocket flies on */
    int squash_ticks; /* left of the wobble after a bump */
    Vec2 pocket;      /* the spot that it keeps hitting the furniture from */
    int pocket_hits;  /* how many times running */
    int stuck_ticks;  /* more than 0 while jam holds it */
    Vec2 lure;        /* the pot that last steered it */
    Ride ride;
    int16_t seat;         /* of the paw that lit it, or whose chain caught it */
    bool waits_for_clock; /* that of the paw which lit it */
    bool wears_fuse;      /* where any bear does, no other can be lit */
    bool is_peppered;     /* if it is `lured`, then by a pot that repels */
    bool squashed_sideways;
    bool lured;     /* or scared, by the honey */
    bool in_danger; /* the chain would reach it, were the marked bear to burst now */
} Bear;

typedef struct {
    Vec2 center;
    float full_radius;
    int16_t age_ticks; /* narrow, as a state may hold a great many blasts */
    int16_t seat;      /* whose it is */
} Blast;

typedef struct {
    PotKind kind;
    bool is_down;
    Vec2 position;
    int honey_ticks;
    int marked_bear; /* the one that letting go would light, or NO_BEAR */
} Pot;

/* One player. */
typedef struct {
    Cursor cursor; /* on the canvas */
    Pot pot;
    Pot clock; /* one that has been let go, and whose honey_ticks count down to its ring */
    int pots_left;
    int hand[POT_KIND_COUNT]; /* how many of those are of each kind */
    PotKind chosen;
    int finish_ticks; /* that Second action has been held for, in a level with a choice of pots */
    int refill_ticks; /* since the last pot came */
    int score;        /* its share of the game's */
    int chain;        /* its own, in a match */
} Paw;

typedef struct {
    int tick;
    Outcome outcome;
    Rng rng;
    Camera camera; /* all zeros unless the level has one */
    Paw paws[MAX_PLAYERS];
    int paw_count;
    int pots_used;
    int fuses_worn;
    int bears_left; /* to catch, so not counting Cubs */
    int lit_bears, flying_rockets;
    int caught, cubs_caught, score;
    int chain, best_chain, last_catch_tick;
    int chain_seat;    /* who made the latest catch */
    bool finishing;    /* it ends once the chain settles */
    int arrival_ticks; /* until the next bear comes */
    int bumper_hit_ticks[MAX_FURNITURE];
    Machine machines[MAX_FURNITURE];
    Boss boss; /* all zeros unless the level has one */
    int bear_count, blast_count;
    /* The state is one block, so that one memcpy copies it: this struct, then `capacity` bears,
     * then `blast_capacity` blasts, then the rows of the forts' masks. */
    int capacity, blast_capacity;
    Bear bears[];
} Bears;

static inline const KindOfBear *bear_kind(const Bear *bear)
{
    return &BEAR_KINDS[bear->kind];
}

/* A bear in a party hat has a cold, and smells nothing. */
static inline Appetite bear_appetite(const Bear *bear)
{
    return bear->wears_fuse ? HONEY_IGNORED : bear_kind(bear)->appetite;
}

static inline bool bear_is_wedged(const Bear *bear)
{
    return bear->pocket_hits >= WEDGED_HITS && bear->pace > 0.0f;
}

/* Whether any of it could show in the area. Quick enough to ask of every bear in a crowd. */
static inline bool bear_is_near(const Bear *bear, Box area)
{
    const Vec2 center = bear->sprite.body.center;
    const Vec2 from_corner = {center.x - (float)area.x, center.y - (float)area.y};
    return from_corner.x > -BEAR_SHOWS_WITHIN && from_corner.y > -BEAR_SHOWS_WITHIN &&
           from_corner.x < (float)area.w + BEAR_SHOWS_WITHIN &&
           from_corner.y < (float)area.h + BEAR_SHOWS_WITHIN;
}

static inline Blast *bears_blasts(Bears *game)
{
    return (Blast *)(game->bears + game->capacity);
}

static inline const Blast *bears_blast(const Bears *game, int index)
{
    return (const Blast *)(game->bears + game->capacity) + index;
}

static inline View bears_view(const Bears *game, const BearsLevel *level, float blend)
{
    return level->has_camera ? camera_view(&game->camera, blend) : view_whole_canvas();
}

static inline Vec2 paw_in_room(const Bears *game, const BearsLevel *level, const Paw *paw)
{
    return view_from_canvas(bears_view(game, level, 1.0f), paw->cursor.position);
}

#endif
