/* The furniture that moves, or moves bears: belts, fans, doors and sliders.
 *
 * None of it ever puts a bear where it could not stand. A belt slips under a bear that has nowhere
 * to go, a door waits for its doorway to clear, and a slider turns back sooner than squeeze. */
#ifndef GAMES_BEARS_MACHINES_H
#define GAMES_BEARS_MACHINES_H

#include "games/bears/stage.h"

/* Call once before any bear is placed, and then after the bears have moved in each tick. */
void machines_run(const BearsTick *tick);

/* 0 while a door is due to be shut. */
int door_ticks_until_shut(Furniture door, int tick);

/* 0 while it is due to be open. */
int door_ticks_until_open(Furniture door, int tick);

void machines_hash(Hash *sum, const Bears *game, const BearsLevel *level);

#endif
