/* A number that changes with each wave, until it reaches its limit. */
#ifndef GAMES_INVADERS_RAMP_H
#define GAMES_INVADERS_RAMP_H

#include "core/scalar.h"

typedef struct {
    float first, change, limit;
} Ramp;

static inline float ramp_at(Ramp ramp, int wave)
{
    const float value = ramp.first + ramp.change * (float)(wave - 1);
    return ramp.change > 0.0f ? min_float(value, ramp.limit) : max_float(value, ramp.limit);
}

#endif
