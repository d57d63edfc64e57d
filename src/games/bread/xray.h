/* The shapes that the cheese and the bat meet, for the X-ray. */
#ifndef GAMES_BREAD_XRAY_H
#define GAMES_BREAD_XRAY_H

#include "games/bread/state.h"

void bread_xray(const Bread *game, Xray *xray);

#endif
