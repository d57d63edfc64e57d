/* Resolution: what comes of a cheese meeting a wall, a piece or a bat. */
#ifndef GAMES_BREAD_BOUNCES_H
#define GAMES_BREAD_BOUNCES_H

#include "games/bread/state.h"

/* Off anything fixed. A restless or a pickled cheese takes a new slope. */
void cheese_bounce(Bread *game, Cheese *cheese, Vec2 normal);

/* Soft cheese and fizzy pop change what meeting a cell does. */
void cheese_meet_cell(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events);

/* Where it lands sets the angle. Even the crusts at the ends send it up. */
void cheese_meet_bat(Bread *game, Cheese *cheese, Bat *bat, Contact contact, Events *events);

#endif
