/* The bread bat: it follows the player on both axes, but never faster than its top speed. */
#ifndef GAMES_BREAD_BAT_H
#define GAMES_BREAD_BAT_H

#include "games/bread/state.h"

/* Two players have half the field each, so that neither bat can shut a cheese in under the other.
 */
Bat bat_make(int seat, int bat_count);

Box bat_box(const Bat *bat);

/* How far it moved in the latest tick. */
Vec2 bat_motion(const Bat *bat);

/* Where its centre may be, with all four edges included. */
Box bat_reach(const Bat *bat);

/* The jam stops short of the crusts, so a stuck cheese never overhangs into a wall. */
float bat_jam_reach(const Bat *bat);

void bats_move(Bread *game, Input input);

/* The seat whose bat is nearest. */
int bats_nearest(const Bread *game, Vec2 place);

/* The seat of a bat that the circle overlaps, or -1. */
int bats_find_touching(const Bread *game, Circle circle);

#endif
