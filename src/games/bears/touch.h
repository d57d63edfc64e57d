/* How fingers play it. */
#ifndef GAMES_BEARS_TOUCH_H
#define GAMES_BEARS_TOUCH_H

#include "sim/touch.h"

extern const Touch BEARS_TOUCH;

#endif
