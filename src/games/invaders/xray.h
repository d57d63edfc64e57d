/* The shapes that the rules of Toy Invaders collide with. */
#ifndef GAMES_INVADERS_XRAY_H
#define GAMES_INVADERS_XRAY_H

#include "games/invaders/state.h"

void invaders_xray(const Invaders *game, Xray *xray);

#endif
