/* Random numbers that are the same on every machine for the same seed.
 *
 * An Rng is a plain value. A game keeps one in its state; effects and bots have their own,
 * so nothing they do can change a game. */
#ifndef CORE_RNG_H
#define CORE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

Rng rng_from_seed(uint64_t seed);
uint32_t rng_next(Rng *rng);

/* From `low` to `high`, both included. */
int rng_int(Rng *rng, int low, int high);

/* From `low` up to `high`. */
float rng_float(Rng *rng, float low, float high);

#endif
