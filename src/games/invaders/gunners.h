/* The bears behind the cork guns: one, or two friends side by side. */
#ifndef GAMES_INVADERS_GUNNERS_H
#define GAMES_INVADERS_GUNNERS_H

#include "games/invaders/state.h"

void gunners_line_up(Invaders *game, int count);
void gunners_steer(Invaders *game, Input input);
void gunners_pass_time(Invaders *game);

/* Empty while the bear is down. */
Box gunner_box(const Gunner *bear);

/* The bear for a toy at `x` to aim at: the nearest who is standing. */
const Gunner *gunners_nearest(const Invaders *game, int x);

/* Marks as hit each bear whom `danger` touches and who is not safe. Returns whether any was. */
bool gunners_strike(Invaders *game, Box danger);

#endif
