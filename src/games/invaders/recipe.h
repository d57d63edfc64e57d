/* Lays out a wave by rule, from a few choices and some dice. Each is the same on left and right. */
#ifndef GAMES_INVADERS_RECIPE_H
#define GAMES_INVADERS_RECIPE_H

#include "core/rng.h"
#include "games/invaders/level.h"

enum {
    RECIPE_SHAPES = 14
};

/* Counts are of pairs. There are fewer if the shape runs out of room. */
typedef struct {
    int shape;    /* from 0 */
    ToyKind lead; /* the wave is named after it */
    int leads;
    int extras; /* each of any kind from the first new toy up to `last_extra` */
    ToyKind last_extra;
    ToyKind only_extra; /* in place of that mixture, unless it is TOY_NONE */
    int bombs;
    int drops;
    PickupKind pickup; /* PICKUP_NONE for a mixture */
    bool has_heart;
} Recipe;

/* Each sets the name, the toys and the drops. */
void recipe_lay_out(Wave *wave, const Recipe *recipe, Rng *rng);
void recipe_lay_out_giant(Wave *wave, GiantKind giant, Rng *rng);

#endif
