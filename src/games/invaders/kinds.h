/* The kinds of toy and of shot, a row each. */
#ifndef GAMES_INVADERS_KINDS_H
#define GAMES_INVADERS_KINDS_H

#include "games/invaders/state.h"

typedef struct {
    const char *name;
    Picture picture;
    int points;
    ShotKind shot;
    Act first_act;
    const char *rule; /* in a line, for its introduction */
} ToyTraits;

typedef struct {
    const char *name;
    Picture picture;
    float speed;
    int crater_radius;
    float max_drift;  /* sideways, towards the bear */
    bool stops_corks; /* and carries on */
} ShotTraits;

extern const ToyTraits TOY_KINDS[TOY_KIND_COUNT];
extern const ShotTraits SHOT_KINDS[SHOT_KIND_COUNT];
extern const Picture INVADERS_PICKUP_PICTURE;
extern const DropKinds PICKUPS; /* by PickupKind */

/* Nothing for a mended toy, which has scored already. */
int toy_points(const Toy *toy);

#endif
