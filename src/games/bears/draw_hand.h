/* What a hand of pots looks like, and what pepper, jam and the clock do to the room. */
#ifndef GAMES_BEARS_DRAW_HAND_H
#define GAMES_BEARS_DRAW_HAND_H

#include "games/bears/stage.h"

/* In the panel: each kind, how many are left, and which is chosen. */
void bears_draw_hand(const Bears *game, const BearsLevel *level, int seat, DrawList *list);

/* Beside a paw that is drawn at `center`. */
void bears_draw_chosen_pot(const Paw *paw, Vec2 center, DrawList *list);

/* A bar on the Finish button, which fills during a long press of Second action. */
void bears_draw_finish_hold(const Bears *game, DrawList *list);

/* Under the bears: spilt jam, and clouds of pepper. */
void bears_draw_spills(const Bears *game, const BearsLevel *level, float blend, DrawList *list);

/* Over them: a clock that has been let go, and the bear that waits for it. */
void bears_draw_clock_pot(const Bears *game, const BearsLevel *level, const Pot *clock, float blend,
                          DrawList *list);

#endif
