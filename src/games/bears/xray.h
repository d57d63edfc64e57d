/* The shapes that the rules of Bumper Bears collide with. */
#ifndef GAMES_BEARS_XRAY_H
#define GAMES_BEARS_XRAY_H

#include "games/bears/stage.h"

void bears_xray(const Bears *game, const BearsStage *stage, Xray *xray);

#endif
