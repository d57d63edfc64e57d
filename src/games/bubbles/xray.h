/* The shapes that a shot meets, for the X-ray. */
#ifndef GAMES_BUBBLES_XRAY_H
#define GAMES_BUBBLES_XRAY_H

#include "games/bubbles/state.h"

void bubbles_xray(const Bubbles *game, Xray *xray);

#endif
