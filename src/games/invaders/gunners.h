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

/* A bear who was hit in this tick falls, and one who is down may be helped up. Returns false if
 * that would leave none standing, which costs a life. */
bool gunners_take_hits(Invaders *game, Events *events);

/* After a life is lost, every bear is on its feet, and safe for a while. */
void gunners_recover(Invaders *game);

/* Those who are down get up for nothing, as when a wave is cleared. */
void gunners_get_up(Invaders *game);

/* Whether a bear who is down will get up alone, when it has waited long enough. */
bool gunners_have_spare_life(const Invaders *game);

#endif
