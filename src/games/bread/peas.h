/* The pea shooter. A pea flies straight up, and counts as one hit on the first piece in its way. */
#ifndef GAMES_BREAD_PEAS_H
#define GAMES_BREAD_PEAS_H

#include "games/bread/state.h"

Circle pea_circle(const Sprite *pea);

/* One tick of a rally. */
void peas_update(Bread *game, Input input, Events *events);

#endif
