/* The bread bat: it follows the player on both axes, but never faster than its top speed. */
#ifndef GAMES_BREAD_BAT_H
#define GAMES_BREAD_BAT_H

#include "games/bread/state.h"

Box bat_box(const Bat *bat);

/* How far it moved in the latest tick. */
Vec2 bat_motion(const Bat *bat);

void bat_move(Bat *bat, Controls controls);

#endif
