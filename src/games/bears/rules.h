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
View bears_view(const Bears *game, const BearsLevel *level, float blend);
bool bears_can_finish(const Bears *game, const BearsLevel *level);
/* How many of the level's three catches have been reached, and that less one for each Cub. */
int bears_goals_met(const Bears *game, const BearsLevel *level);
int bears_stars(const Bears *game, const BearsLevel *level);

/* spawn.c: putting bears in the room. */
void bears_start(Bears *game, BearsStage *stage, uint32_t seed);
/* Safe for a moment. It takes the place of a bear that has gone, if the room is full. */
void spawn_newcomer(const BearsTick *tick, BearKind kind, Vec2 center, Vec2 velocity, float pace);
Vec2 spawn_find_spot(const BearsTick *tick, Box area, BearKind kind);

/* rush.c: the clock, and the bears and pots that it brings. */
void rush_update(const BearsTick *tick);

/* crowd.c: moving and bumping. */
void crowd_move(const BearsTick *tick);
void crowd_find_contacts(const BearsTick *tick);
void crowd_push_apart(const BearsTick *tick);
/* Puts the bears whose boxes overlap `area` in the stage's `nearby`, and returns how many. */
int crowd_find_near(BearsStage *stage, Box area);

/* furniture.c: blocks, bumpers and forts. */
bool furniture_overlaps(const BearsTick *tick, Box box, BearKind kind);
Contact furniture_bounce(const BearsTick *tick, Bear *bear);
void furniture_chip_forts(const BearsTick *tick, Circle blast);

/* pot.c: the honey. */
void pot_update(const BearsTick *tick, Controls controls);
Circle pot_circle(const Pot *pot);

/* chain.c: fuses, blasts and rockets. */
void chain_burn_fuses(const BearsTick *tick);
void chain_fly_rockets(const BearsTick *tick);
void chain_spread_blasts(const BearsTick *tick);
void chain_mark_danger(const BearsTick *tick);
float bear_blast_radius(const Bear *bear, const BearsLevel *level);
Circle blast_circle(const Blast *blast);

/* catch.c: what being caught does to each kind. Returns whether the bear bursts. */
bool catch_in_blast(const BearsTick *tick, Bear *bear, Vec2 blast_center);

#endif
