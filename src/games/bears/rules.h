/* The rules of Bumper Bears. rules.c holds the tick; the other files hold its parts. */
#ifndef GAMES_BEARS_RULES_H
#define GAMES_BEARS_RULES_H

#include "games/bears/state.h"

/* What each part of a tick works on. */
typedef struct {
    Bears *game;
    BearsStage *stage;
    Events *events;
} BearsTick;

/* rules.c */
extern const Box BEARS_FINISH_BUTTON;
void bears_step(Bears *game, BearsStage *stage, Controls controls, Events *events);
bool bears_is_settled(const Bears *game);
int bears_stars(const Bears *game, const BearsLevel *level);

/* spawn.c */
void bears_start(Bears *game, BearsStage *stage, uint32_t seed);

/* crowd.c: moving and bumping. */
void crowd_move(const BearsTick *tick);
void crowd_find_contacts(const BearsTick *tick);
void crowd_push_apart(const BearsTick *tick);
/* Puts the bears whose boxes overlap `area` in the stage's `nearby`, and returns how many. */
int crowd_find_near(BearsStage *stage, Box area);

/* pot.c: the honey. */
void pot_update(const BearsTick *tick, Controls controls);

/* chain.c: fuses and blasts. */
void chain_burn_fuses(const BearsTick *tick);
void chain_spread_blasts(const BearsTick *tick);
float bear_blast_radius(const Bear *bear);
Circle blast_circle(const Blast *blast);

#endif
