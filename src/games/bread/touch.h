/* How fingers play it. */
#ifndef GAMES_BREAD_TOUCH_H
#define GAMES_BREAD_TOUCH_H

#include "sim/touch.h"

extern const Touch BREAD_TOUCH;

#endif
