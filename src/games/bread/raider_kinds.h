/* The bosses that raid the picnic: how each moves and attacks, phase by phase. */
#ifndef GAMES_BREAD_RAIDER_KINDS_H
#define GAMES_BREAD_RAIDER_KINDS_H

#include <stdbool.h>

#include "draw/picture.h"
#include "sim/fight.h"

typedef enum {
    RAIDER_NONE,
    RAIDER_WASP,
    RAIDER_GULL,
    RAIDER_ANT,
    RAIDER_PEPPER,
    RAIDER_KIND_COUNT,
} RaiderKind;

/* An attack is made of one or more of these. */
enum {
    ATTACK_AIMED = 1U << 0U, /* straight down, at where each bat was */
    ATTACK_FENCE = 1U << 1U, /* the same right across the field, with gaps that a bat fits */
    ATTACK_ROW = 1U << 2U,   /* from a side wall, at the height where a bat was */
    ATTACK_DIVE = 1U << 3U,  /* the raider itself, straight down */
};

enum {
    ATTACKS_PER_PHASE = 2,
};

typedef struct {
    float radius;
    float degrees_per_tick; /* round its figure of eight */
    int rest_ticks;
    unsigned attacks[ATTACKS_PER_PHASE]; /* taken in turn */
} RaiderPhase;

typedef struct {
    const char *id; /* in a level's file */
    const char *name;
    Picture picture;
    int strike_frame; /* of what it throws */
    float bob;        /* half the height of its figure of eight */
    bool has_lid;     /* while it rests, only toasted cheese hurts it from below */
    Health health;
    RaiderPhase phases[MAX_FIGHT_PHASES];
} RaiderTraits;

extern const RaiderTraits RAIDERS[RAIDER_KIND_COUNT];

const char *raider_id(int kind);

#endif
