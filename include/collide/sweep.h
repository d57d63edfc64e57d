/* Lecture 3, improved: when does a moving circle first touch something?
 *
 * Testing only where a move ends lets a fast ball land deep or pass through. A sweep tests the
 * whole path. Only shapes that are closing hit: a graze is a miss, and shapes that already touch
 * or overlap hit at time 0 only if the motion takes them deeper. So a ball that has just bounced
 * is free to leave.
 *
 * A sweep misses if a radius is negative, or any number is not finite. The sums are done in
 * doubles, so a hit and a miss are told apart down to 1e-15 of the distances involved. */
#ifndef COLLIDE_SWEEP_H
#define COLLIDE_SWEEP_H

#include "collide/circle.h"

/* All zero on a miss. */
typedef struct {
    bool hit;
    float time;  /* the share of the motion made before touching, from 0 to 1 */
    Vec2 point;  /* on the outline of the other shape, where that is at `time` */
    Vec2 normal; /* of length 1, out of the other shape towards the moving circle */
} Sweep;

Sweep sweep_circle_circle(Circle moving, Vec2 motion, Circle still);

/* Both start where they are given and move at once. The circle rolls round a corner as a real
 * ball would. From inside the box, the normal is that of the nearest side. An empty box hits
 * nothing. */
Sweep sweep_circle_box(Circle moving, Vec2 motion, Box box, Vec2 box_motion);

#endif
