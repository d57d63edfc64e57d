/* A font for tests, with sums that can be done by hand. */
#ifndef SUPPORT_PRETEND_RULER_H
#define SUPPORT_PRETEND_RULER_H

#include "draw/draw_list.h"

/* A character is half its size wide, but W is the whole size and i a quarter. A line is as tall
 * as its size, and wraps at any character. */
extern const Ruler PRETEND_RULER;

#endif
