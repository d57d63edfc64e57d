/* A box that moves, and what is learnt when it hits something.
 *
 * The centre is a float so that slow movement adds up. It is rounded to whole pixels only
 * to make the box that collides. A float holds every half pixel only up to 8 million, so
 * bodies belong within that distance of the origin. Further out, a body is put only as near to
 * its right place as a float can say. A body whose centre is NaN hits nothing. */
#ifndef COLLIDE_BODY_H
#define COLLIDE_BODY_H

#include "collide/box.h"

typedef struct {
    Vec2 center;
    Vec2 velocity; /* pixels a tick */
    int width, height;
} Body;

typedef struct {
    bool hit;
    Vec2 point;
    Vec2 normal; /* length 1, pointing the way that the first body was pushed */
    Box overlap; /* what two boxes shared before they were parted; empty for other contacts */
} Contact;

Box body_box(Body body);

#endif
