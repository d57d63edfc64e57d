/* Shows a giant: its chipped body, its warnings and attacks, its health, and its X-ray. */
#ifndef GAMES_INVADERS_DRAW_GIANT_H
#define GAMES_INVADERS_DRAW_GIANT_H

#include "draw/draw_list.h"
#include "draw/xray.h"
#include "games/invaders/state.h"

/* Each does nothing in a wave with no giant. The first goes behind the toys and the bears, and
 * the second in front. */
void invaders_draw_giant(const Invaders *game, float blend, DrawList *list);
void invaders_draw_giant_attack(const Giant *giant, float blend, DrawList *list);
void invaders_xray_giant(const Giant *giant, Xray *xray);

/* As it stands before the fight, with no need of a game. */
void invaders_draw_whole_giant(GiantKind kind, DrawList *list);

/* Toys that fly in fade into view only once their `top` is clear of the health bar. */
float invaders_opacity_below_bar(const Giant *giant, float top);

#endif
