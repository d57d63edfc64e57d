/* Beyond lectures 1 and 2: parting two boxes that overlap, and bouncing them.
 *
 * Lecture 1 removes bears that meet, and lecture 2 only suggests stopping at a wall. Here the
 * boxes are pushed apart the shortest way, until they just touch. Nothing changes along the
 * other axis, so a body slides along what blocks it. Boxes that miss are left alone.
 *
 * Bodies are still parted if a velocity is not finite, but they do not bounce. */
#ifndef COLLIDE_SEPARATE_H
#define COLLIDE_SEPARATE_H

#include "collide/body.h"

/* The lighter body gives way more. If they were approaching they bounce elastically, keeping
 * their total momentum and energy. No speed is raised past FLT_MAX.
 *
 * Equal masses share alike. Otherwise a mass of zero gives way wholly, and an infinite one not
 * at all. A mass that is negative or NaN misses. */
Contact separate_bodies(Body *a, float mass_a, Body *b, float mass_b);

/* The same against a box that never moves. */
Contact separate_from_box(Body *body, Box solid);

#endif
