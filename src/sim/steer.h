/* Lecture 5: which way to go, to chase something or to get away from it.
 *
 * Each function returns a velocity in pixels a tick, and moves nothing. Speeds are the same
 * in every direction, and must not be negative. */
#ifndef SIM_STEER_H
#define SIM_STEER_H

#include "core/vec2.h"

/* Straight at `target`. The last step is only what is left of the way, and then it is zero. */
Vec2 steer_chase(Vec2 position, Vec2 target, float speed);

/* Straight away from `threat`. Exactly on top of it there is no such way, and this is zero. */
Vec2 steer_flee(Vec2 position, Vec2 threat, float speed);

/* Adds `pull`, such as a chase at a small speed, so that the path bends instead of snapping. */
Vec2 steer_turn(Vec2 velocity, Vec2 pull, float max_speed);

#endif
