/* How fingers play it. */
#ifndef GAMES_INVADERS_TOUCH_H
#define GAMES_INVADERS_TOUCH_H

#include "sim/touch.h"

extern const Touch INVADERS_TOUCH;

#endif
