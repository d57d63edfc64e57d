/* A flood fill over lecture 4's masks: which solid pixels are still joined to which. */
#ifndef GAMES_INVADERS_FLOOD_H
#define GAMES_INVADERS_FLOOD_H

#include "collide/chip.h"

/* Grows `wet`, which is the size of `solid`, over every solid pixel that it can reach by steps
 * across and down. Pixels that touch only at a corner are not joined. */
void flood_fill(const Mask *solid, MaskRows wet);

#endif
