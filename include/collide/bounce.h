/* Lecture 1: keeping a body inside a room.
 *
 * Move the body first, then call this. The body ends where it would be had it turned at the
 * very moment it met each wall, however fast it was going. */
#ifndef COLLIDE_BOUNCE_H
#define COLLIDE_BOUNCE_H

#include "collide/body.h"

/* Afterwards the body's box is inside the room, and its speed is unchanged. A body too large
 * for the room is held in the middle. The contact is on the first wall met; in a corner, its
 * normal is diagonal. A centre at infinity comes back to the wall that it passed. */
Contact bounce_off_walls(Body *body, Box room);

#endif
