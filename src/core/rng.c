#include "core/rng.h"

Rng rng_from_seed(uint64_t seed)
{
    return (Rng){.state = seed};
}

/* The SplitMix64 method: count in large odd steps, and scramble the count. */
uint32_t rng_next(Rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return (uint32_t)((bits ^ (bits >> 31)) >> 32);
}

int rng_int(Rng *rng, int low, int high)
{
    const uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)((rng_next(rng) * choices) >> 32));
}

float rng_float(Rng *rng, float low, float high)
{
    /* A float holds 24 bits exactly. */
    const float share = (float)(rng_next(rng) >> 8) / (float)(1 << 24);
    return low + (high - low) * share;
}
