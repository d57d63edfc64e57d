/* The cheese's flight. Each tick is swept, so it stops at the first thing in its way. */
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

/* Before a serve it rides on the bat, and aims towards the middle of the field. */
void cheese_sit_on_bat(Cheese *cheese, const Bat *bat);

/* Call this after the bats have moved. It takes their moves back if they would crush a cheese. */
void cheeses_fly(Bread *game, Input input, Events *events);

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
