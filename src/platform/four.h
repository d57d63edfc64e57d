/* Four floats, which the processor adds or multiplies in the time that it takes for one. The usual
 * operators work on them, and a plain float beside one stands for four of itself. */
#ifndef PLATFORM_FOUR_H
#define PLATFORM_FOUR_H

#include <math.h>
#include <stdint.h>

typedef float Four __attribute__((vector_size(16)));

/* What comparing them gives: all ones for true, and all zeros for false. */
typedef int32_t FourTruths __attribute__((vector_size(16)));

static inline Four four_of(float value)
{
    return (Four){value, value, value, value};
}

static inline Four four_choose(FourTruths truths, Four if_true, Four if_false)
{
    return (Four)((truths & (FourTruths)if_true) | (~truths & (FourTruths)if_false));
}

static inline Four four_min(Four a, Four b)
{
    return four_choose(a < b, a, b);
}

static inline Four four_max(Four a, Four b)
{
    return four_choose(a > b, a, b);
}

static inline Four four_abs(Four a)
{
    return four_max(a, -a);
}

/* NaN counts as `low`. */
static inline Four four_clamp(Four a, float low, float high)
{
    return four_min(four_max(a, four_of(low)), four_of(high));
}

static inline Four four_length(Four x, Four y)
{
    const Four squared = x * x + y * y;
    return (Four){sqrtf(squared[0]), sqrtf(squared[1]), sqrtf(squared[2]), sqrtf(squared[3])};
}

#endif
