/* collide_sweep_portable again, eight boxes at a time. Read that first: this only adds speed. */
#include "grid_strip.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

/* Only these functions use AVX2, so the program still starts on a processor without it. */
#define AVX2 __attribute__((target("avx2,popcnt")))

/* Row n lists the bits that are set in n, each twice, since a pair takes two lanes. */
static const int set_bits[16][SWEEP_LANES] = {
    {0},
    {0, 0},
    {1, 1},
    {0, 0, 1, 1},
    {2, 2},
    {0, 0, 2, 2},
    {1, 1, 2, 2},
    {0, 0, 1, 1, 2, 2},
    {3, 3},
    {0, 0, 3, 3},
    {1, 1, 3, 3},
    {0, 0, 1, 1, 3, 3},
    {2, 2, 3, 3},
    {0, 0, 2, 2, 3, 3},
    {1, 1, 2, 2, 3, 3},
    {0, 0, 1, 1, 2, 2, 3, 3},
};

AVX2 static inline __m256i load(const void *eight_ints)
{
    return _mm256_loadu_si256(eight_ints);
}

/* Bit n is set if entry a pairs with entry b + n. */
AVX2 static inline unsigned hits_among_eight(Entries entries, Strip strip, uint32_t a, uint32_t b)
{
    const __m256i top = _mm256_set1_epi32(entries.top[a]);
    const __m256i tops = load(&entries.top[b]);
    const __m256i across = _mm256_and_si256(
        _mm256_cmpgt_epi32(_mm256_set1_epi32(entries.right[a]), load(&entries.left[b])),
        _mm256_cmpgt_epi32(load(&entries.right[b]), _mm256_set1_epi32(entries.left[a])));
    const __m256i down =
        _mm256_and_si256(_mm256_cmpgt_epi32(_mm256_set1_epi32(entries.bottom[a]), tops),
                         _mm256_cmpgt_epi32(load(&entries.bottom[b]), top));
    const __m256i met_above =
        _mm256_cmpgt_epi32(_mm256_set1_epi32(strip.top), _mm256_max_epi32(top, tops));
    const __m256i before_stop = _mm256_cmpgt_epi32(_mm256_set1_epi32((int)(entries.stop[a] - b)),
                                                   _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    const __m256i hits = _mm256_and_si256(_mm256_and_si256(across, down),
                                          _mm256_andnot_si256(met_above, before_stop));
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(hits));
}

/* Always writes four pairs, the hits first, and counts only the hits. That is quicker than
 * asking which they are: a processor guesses each `if`, and cannot guess these. */
AVX2 static inline PairList add_four(PairList list, uint32_t a, const uint32_t *four, unsigned hits)
{
    const __m256i self = _mm256_set1_epi32((int)a);
    const __m256i others = _mm256_permutevar8x32_epi32(
        _mm256_castsi128_si256(_mm_loadu_si128((const void *)four)), load(set_bits[hits]));
    const __m256i pairs =
        _mm256_blend_epi32(_mm256_min_epu32(self, others), _mm256_max_epu32(self, others), 0xaa);
    _mm256_storeu_si256((void *)&list.pairs[list.total], pairs);
    list.total += (size_t)__builtin_popcount(hits);
    return list;
}

AVX2 static PairList sweep_avx2(Entries entries, Strip strip, PairList list)
{
    for (uint32_t a = strip.first; a < strip.end; a++) {
        const uint32_t index = entries.index[a];
        uint32_t b = a + 1;
        do {
            unsigned hits = hits_among_eight(entries, strip, a, b);
            if (list.total + SWEEP_LANES <= list.capacity) {
                list = add_four(list, index, &entries.index[b], hits % 16);
                list = add_four(list, index, &entries.index[b + 4], hits / 16);
            } else {
                for (; hits != 0; hits &= hits - 1) {
                    const uint32_t lowest = (uint32_t)__builtin_ctz(hits);
                    list = pair_list_add(list, index, entries.index[b + lowest]);
                }
            }
            b += SWEEP_LANES;
        } while (b < entries.stop[a]);
    }
    return list;
}

StripSweep *collide_fastest_sweep(void)
{
    StripSweep *const sweeps[] = {collide_sweep_portable, sweep_avx2};
    return sweeps[__builtin_cpu_supports("avx2") != 0];
}

#else

StripSweep *collide_fastest_sweep(void)
{
    return collide_sweep_portable;
}

#endif
