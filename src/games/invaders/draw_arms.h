/* How the pickups and what they do look, within the room. */
#ifndef GAMES_INVADERS_DRAW_ARMS_H
#define GAMES_INVADERS_DRAW_ARMS_H

#include "games/invaders/state.h"

/* Over a toy drawn at `center`: what it carries, and the key that has stopped it. */
void arms_draw_on_toy(const Invaders *game, int index, Vec2 center, DrawList *list);

/* The corks, the umbrellas and the falling pickups. */
void arms_draw(const Invaders *game, float blend, DrawList *list);

#endif
