/* Detection: the first thing on a cork's path. Nothing here changes the game; hits.h does that. */
#ifndef GAMES_INVADERS_STRIKES_H
#define GAMES_INVADERS_STRIKES_H

#include "games/invaders/state.h"

typedef enum {
    STRUCK_NOTHING,
    STRUCK_SHIELD,
    STRUCK_FALLING,
    STRUCK_TOY,
    STRUCK_FLYER,
    STRUCK_GIANT,
    STRUCK_EDGE, /* of the field */
    STRUCK_KIND_COUNT
} StruckKind;

typedef struct {
    StruckKind kind;
    int index;   /* which shield, falling shot or toy */
    float time;  /* 0 at the start of the path, and 1 at its end */
    Vec2 tip;    /* where the cork's is then */
    Vec2 normal; /* out of a box or an edge; zero if the cork was inside it from the start */
    Point pixel; /* of a mask, from its top-left corner */
} Strike;

/* The first thing that the cork meets as its tip goes from one place to the other. Its tip meets
 * pixels and edges; its whole width meets boxes. It never meets the same toy twice. */
Strike strike_find(const Invaders *game, const Missile *cork, Vec2 from, Vec2 to);

/* Empty while it is away. */
Box flyer_box(const Flyer *flyer);

#endif
