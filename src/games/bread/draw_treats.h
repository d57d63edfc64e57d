/* The drops as they hide and fall, and what they bring to the field. */
#ifndef GAMES_BREAD_DRAW_TREATS_H
#define GAMES_BREAD_DRAW_TREATS_H

#include "games/bread/state.h"

enum {
    TOPPING_JAM,
    TOPPING_ICE,
    TOPPING_NAPKIN,
};
enum {
    PEA_FLYING,
    PEA_STRAW,
};

extern const Picture BREAD_TOPPING_PICTURE;
extern const Picture BREAD_PEA_PICTURE;

/* Call this straight after the pieces are drawn, since the cloud hides only those. */
void treats_draw(const Bread *game, const Look *look, DrawList *list);

#endif
