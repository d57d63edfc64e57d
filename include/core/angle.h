/* Angles, in degrees. 0 points right and 90 points down, so they turn clockwise on screen.
 *
 * sinf and cosf differ in their last digit from one C library to the next, which is enough
 * to spoil a replay. These use only sums that give the same answer everywhere.
 *
 * Any finite angle or vector will do. An angle that is not finite gives NaN. */
#ifndef CORE_ANGLE_H
#define CORE_ANGLE_H

#include "core/vec2.h"

float angle_sine(float degrees);

/* The vector of length 1 that points this way. */
Vec2 angle_direction(float degrees);

/* The way a vector points, from -180 to 180. Zero points at 0. */
float angle_of(Vec2 vector);

Vec2 angle_rotate(Vec2 vector, float degrees);

#endif
