/* The bats, at whatever length and with whatever covers them, and the cheeses. */
#ifndef GAMES_BREAD_DRAW_BATS_H
#define GAMES_BREAD_DRAW_BATS_H

#include "games/bread/state.h"

enum {
    RYE_BAT_FRAME = 8 /* the second player's, at its usual length */
};

extern const Picture BREAD_BATS_PICTURE;

void bats_draw(const Bread *game, const Look *look, DrawList *list);
void cheeses_draw(const Bread *game, const Look *look, DrawList *list);

#endif
