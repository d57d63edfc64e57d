/* A wave's three stars: one for clearing it, one for aiming well, and one for never being hit. */
#ifndef GAMES_INVADERS_STARS_H
#define GAMES_INVADERS_STARS_H

#include "games/invaders/state.h"

/* The percentage of shots that have not missed, rounded down. */
int stars_accuracy(const Invaders *game);

/* What clearing the wave now would earn. */
int stars_in_reach(const Invaders *game, const Wave *wave);

/* A card beside the field, of what each star asks and whether it is still in reach. */
void stars_draw(const Invaders *game, const Wave *wave, DrawList *list);

#endif
