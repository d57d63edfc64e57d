/* How drops look as they fall, and the row of those that a player holds. */
#ifndef SIM_DROPS_DRAW_H
#define SIM_DROPS_DRAW_H

#include "draw/draw_list.h"
#include "sim/held.h"

/* Its picture on a token: round if it is good, and square if it is bad. */
void drop_draw_token(DrawList *list, const DropKind *kind, Vec2 center, int size);

void drops_draw(DrawList *list, const Drops *drops, DropKinds kinds, float blend);

/* A pill for each thing held, with the seconds that it has left. The first fills `first`, and each
 * is `pitch` on from the last. Returns how many there are. */
int held_draw(DrawList *list, const Held *held, DropKinds kinds, Box first, Point pitch);

#endif
