/* Curves that make a movement start or stop gently. Each turns a share of the time, from 0
 * to 1, into a share of the way. Times outside that range count as its nearer end. */
#ifndef CORE_EASE_H
#define CORE_EASE_H

#include "core/scalar.h"

/* Fast, then slowing to a stop. */
static inline float ease_out(float share)
{
    const float left = 1.0f - clamp_float(share, 0.0f, 1.0f);
    return 1.0f - left * left * left;
}

/* Starts gently, and stops gently. */
static inline float ease_in_out(float share)
{
    const float gone = clamp_float(share, 0.0f, 1.0f);
    return gone * gone * (3.0f - 2.0f * gone);
}

/* Goes a little too far, and comes back. */
static inline float ease_overshoot(float share)
{
    const float left = 1.0f - clamp_float(share, 0.0f, 1.0f);
    return 1.0f - left * left * (3.0f * left - 2.0f);
}

#endif
