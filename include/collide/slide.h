/* Beyond lecture 2: a box that is blocked by others, and slides along them.
 *
 * Testing only where a move ends lets a fast box jump a thin wall. This looks at the whole
 * path, so no speed is too high. Where the box ends is exact for any move. It also stops, with
 * no contact, where an edge would pass what an int holds. Empty boxes block nothing, and nothing
 * blocks them. */
#ifndef COLLIDE_SLIDE_H
#define COLLIDE_SLIDE_H

#include <stddef.h>

#include "collide/body.h"

/* Moves `box` by `move`. If it meets `solid`, the part of the move into that face ends there,
 * touching, and the part along the face is made in full. Corner to corner, it slides sideways.
 * A box that starts inside `solid` moves freely, so it can always get out. */
Contact slide_box(Box *box, Point move, Box solid);

/* The same against several solids at once, so that the seam between two never snags. The slide
 * along the first face ends if it meets a second. The contact is with the first, or with the
 * floor or ceiling if that is met at the same moment as a wall.
 *
 * Solids that the box starts inside are ignored, and the others still block it. The order of
 * the solids never matters; nor, if the box starts outside them, does how a wall is cut into
 * tiles. It takes two passes over `solids` at most, which may be NULL if `count` is 0. */
Contact slide_box_among(Box *box, Point move, const Box *solids, size_t count);

#endif
