/* How Toy Invaders looks: the room, and all that moves in it. */
#ifndef GAMES_INVADERS_DRAW_H
#define GAMES_INVADERS_DRAW_H

#include "games/invaders/draw_gunners.h"

extern const Picture INVADERS_FLYER_PICTURE;
extern const Picture INVADERS_CASTLE_PICTURE; /* for show; one in play is cut from its mask */
extern const Picture INVADERS_ROOMS[BACKDROP_COUNT];

void invaders_draw(const Invaders *game, const Wave *wave, const Look *look, DrawList *list);

#endif
