/* Lecture 3: bounding circles.
 *
 * Unlike a box, a circle owns its whole rim, so shapes that only touch it hit, as MonoGame's
 * bounding spheres do. A radius is never negative; a radius of zero is a point. */
#ifndef COLLIDE_CIRCLE_H
#define COLLIDE_CIRCLE_H

#include "collide/box.h"

typedef struct {
    Vec2 center;
    float radius;
} Circle;

bool circle_overlaps(Circle a, Circle b);
bool circle_contains(Circle circle, Vec2 position);

/* Touching any edge or corner of the box is a hit. An empty box hits nothing. */
bool circle_overlaps_box(Circle circle, Box box);

/* A box that overlaps every box the circle does: the area to ask the grid about. */
Box circle_bounds(Circle circle);

#endif
