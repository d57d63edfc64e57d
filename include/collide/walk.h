/* Lecture 4: a shot's path, walked pixel by pixel so that no speed can skip one.
 *
 * Positions are measured from the mask's top-left corner. Pixel (x, y) owns the square from x
 * up to x + 1 and from y up to y + 1, so its middle is at (x + 0.5, y + 0.5). Both ends of the
 * path count. Each step is across or down, never both: a path exactly through a corner also
 * visits a pixel beside it, and so cannot slip through a diagonal wall. */
#ifndef COLLIDE_WALK_H
#define COLLIDE_WALK_H

#include "collide/mask.h"

typedef struct {
    bool found;
    Point pixel;
    float time; /* when the path reaches it: 0 at `from`, 1 at `to` */
} WalkHit;

/* The first solid pixel on the path. All zero on a miss, or if an end is not finite.
 * However long the path, it takes at most width + height + 2 steps. */
WalkHit walk_mask(const Mask *mask, Vec2 from, Vec2 to);

#endif
