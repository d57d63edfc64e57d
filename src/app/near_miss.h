/* A fingertip is wider than many buttons, so it gets whichever it came nearest to.
 *
 * Begin with where it landed, and offer each box that it might have meant. */
#ifndef APP_NEAR_MISS_H
#define APP_NEAR_MISS_H

#include "collide/box.h"

typedef struct {
    Point finger;
    Point meant; /* inside the nearest box, or else where the finger is */
    float distance;
    bool found;
} NearMiss;

NearMiss near_miss_begin(Point finger);

/* True if this box is near enough, and the nearest so far. */
bool near_miss_offer(NearMiss *miss, Box box);

#endif
