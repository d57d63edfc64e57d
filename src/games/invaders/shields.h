/* Lecture 4's two functions: find where a missile hit a shield, then chip that spot. */
#ifndef GAMES_INVADERS_SHIELDS_H
#define GAMES_INVADERS_SHIELDS_H

#include "collide/chip.h"
#include "games/invaders/tuning.h"

/* The lecture's grid of characters, with a bit for each pixel. Drawing uses the same bits. */
typedef struct {
    Point position;
    uint64_t words[MASK_WORDS_PER_ROW(SHIELD_WIDTH) * SHIELD_HEIGHT];
} Shield;

typedef struct {
    bool found;
    int shield;
    Point local;   /* the pixel, from that shield's top-left corner */
    Vec2 position; /* its middle, on the canvas */
    float time;    /* 0 at the start of the path, and 1 at its end */
} ShieldHit;

/* The first `count` stand, evenly spaced. The rest have no pixels, and lie off the canvas. */
void shields_build(Shield shields[SHIELD_COUNT], int count);
Box shield_bounds(const Shield *shield);
Mask shield_mask(const Shield *shield);

/* Detection: the first solid pixel on a path. It changes nothing. */
ShieldHit shields_first_hit(const Shield shields[SHIELD_COUNT], Vec2 from, Vec2 to);

/* Resolution. Each returns how many pixels went. */
int shield_chip_crater(Shield *shield, Point local, int radius);
int shields_blast(Shield shields[SHIELD_COUNT], Point center, int radius);
int shields_trample(Shield shields[SHIELD_COUNT], Box box);

#endif
