/* How fingers play it. */
#ifndef GAMES_BUBBLES_TOUCH_H
#define GAMES_BUBBLES_TOUCH_H

#include "sim/touch.h"

extern const Touch BUBBLES_TOUCH;

#endif
