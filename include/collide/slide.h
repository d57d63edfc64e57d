/* Beyond lecture 2: a box that is blocked by another, and slides along it.
 *
 * Testing only where a move ends lets a fast box jump a thin wall. This looks at the whole
 * path, so no speed is too high. Answers are exact within 8 million pixels of the origin. */
#ifndef COLLIDE_SLIDE_H
#define COLLIDE_SLIDE_H

#include "collide/body.h"

/* Moves `box` by `move`. If it meets `solid`, the part of the move into that face ends there,
 * touching, and the part along the face is made in full. Corner to corner, it slides sideways.
 * A box that starts inside `solid` moves freely, so it can always get out. */
Contact slide_box(Box *box, Point move, Box solid);

#endif
