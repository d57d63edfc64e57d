/* What the editor needs to make a wave of Toy Invaders. */
#ifndef GAMES_INVADERS_KIT_H
#define GAMES_INVADERS_KIT_H

#include "edit/kit.h"

extern const Kit INVADERS_KIT;

#endif
