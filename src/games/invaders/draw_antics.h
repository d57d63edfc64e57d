/* How the toys' acts look, to a player and to X-ray: poses, and the warning before an attack. */
#ifndef GAMES_INVADERS_DRAW_ANTICS_H
#define GAMES_INVADERS_DRAW_ANTICS_H

#include "games/invaders/state.h"

/* `steps` is how many the toy has marched. */
void draw_posed_toy(const Invaders *game, const Toy *toy, int steps, Vec2 center, DrawList *list);

/* What each toy is about to do. They belong under the toys. */
void draw_toy_warnings(const Invaders *game, DrawList *list);

void xray_antics(const Invaders *game, const Toy *toy, Xray *xray);

#endif
