/* The cheeses, the ways that they may head, and the walls round them. flight.h moves them. */
#ifndef GAMES_BREAD_CHEESE_H
#define GAMES_BREAD_CHEESE_H

#include "games/bread/state.h"

enum {
    WALL_COUNT = 3
};

extern const Box BREAD_WALLS[WALL_COUNT];
extern const Box BREAD_NAPKIN_BOX; /* solid only while the napkin is held */

Circle cheese_circle(const Cheese *cheese);
Vec2 cheese_velocity(const Cheese *cheese);

/* `degrees` from straight up, to the right if positive. It is never sheer, and never flat. */
Vec2 cheese_upwards(float degrees);

/* Turns back along one axis, even at a corner. That keeps the slope, so it cannot go flat. */
Vec2 cheese_rebound(Vec2 direction, Vec2 normal);

/* On top of it, `offset` to the right of its middle. */
Vec2 cheese_place_on_bat(const Bat *bat, float offset);

/* Before a serve it rides on the bat, and aims towards the middle of the field. */
void cheese_sit_on_bat(Cheese *cheese, const Bat *bat);

/* By its returns, whatever drops are held. */
bool cheese_has_earned_toast(const Cheese *cheese);
void cheese_update_toast(const Bread *game, Cheese *cheese);

/* Two more leave the highest, if there is room for them. */
void cheeses_split(Bread *game, Events *events);

/* Call this when toast is caught or runs out. */
void cheeses_update_toast(Bread *game);

/* Takes away those that have fallen or strayed, all but the last. Returns whether that has fallen.
 */
bool cheeses_drop_fallen(Bread *game);

bool cheeses_touch(const Bread *game, Circle circle);

/* The most that any of them has squashed since its last return. */
int cheeses_best_run(const Bread *game);

#endif
