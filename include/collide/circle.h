/* Lecture 3: bounding circles.
 *
 * Unlike a box, a circle owns its whole rim, so shapes that only touch it hit, as MonoGame's
 * bounding spheres do. A radius of zero is a point, and an infinite one reaches everything. A
 * circle hits nothing if its radius is negative or NaN, or its centre is not finite.
 *
 * The sums are done in doubles, so only a gap below 1e-15 of the distance can pass for a touch. */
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

/* A box that overlaps every box the circle does: the area to ask the grid about. No box is
 * wider than INT_MAX, so for a circle that is, this holds within a billion pixels of the origin.
 * All zero for a circle that hits nothing. */
Box circle_bounds(Circle circle);

#endif
