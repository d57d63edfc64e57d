/* The inside of the tracker: boxes as four edges, and the two tests that take most of its time.
 *
 * Each test is written twice. Read the plain one: the other makes the same four comparisons in
 * one instruction, which every 64-bit PC has. */
#ifndef COLLIDE_EDGES_H
#define COLLIDE_EDGES_H

#include "collide/box.h"

typedef struct {
    int left, top, right, bottom;
} Edges;

static inline Edges edges_of(Box box)
{
    return (Edges){box.x, box.y, box.x + box.w, box.y + box.h};
}

#ifndef __SSE2__

/* Lecture 2's test, with & for &&: a processor guesses at each &&, and cannot guess these. */
static inline bool edges_overlap(const Edges *a, const Edges *b)
{
    const bool across = (a->left < b->right) & (b->left < a->right);
    const bool down = (a->top < b->bottom) & (b->top < a->bottom);
    return across & down;
}

/* Writes the edges of `box`, and says whether they all lie in `outline`. */
static inline bool edges_fit(Edges *edges, const Box *box, const Box *outline)
{
    const Edges outer = edges_of(*outline);
    *edges = edges_of(*box);
    return edges->left >= outer.left && edges->top >= outer.top && edges->right <= outer.right &&
           edges->bottom <= outer.bottom;
}

#else

#include <emmintrin.h>

/* Four bits, one for each int of `a` that is less than its fellow in `b`. */
static inline int lanes_less(__m128i a, __m128i b)
{
    return _mm_movemask_ps(_mm_castsi128_ps(_mm_cmplt_epi32(a, b)));
}

/* {x, y, w, h} plus {0, 0, x, y}. */
static inline __m128i lanes_of(const Box *box)
{
    const __m128i lanes = _mm_loadu_si128((const void *)box);
    return _mm_add_epi32(lanes, _mm_slli_si128(lanes, 8));
}

static inline bool edges_overlap(const Edges *a, const Edges *b)
{
    const __m128i first = _mm_loadu_si128((const void *)a);
    const __m128i second = _mm_loadu_si128((const void *)b);
    const __m128i starts = _mm_unpacklo_epi64(first, second);
    const __m128i ends = _mm_unpackhi_epi64(second, first);
    return lanes_less(starts, ends) == 0xf;
}

static inline bool edges_fit(Edges *edges, const Box *box, const Box *outline)
{
    const __m128i inner = lanes_of(box);
    const __m128i outer = lanes_of(outline);
    _mm_storeu_si128((void *)edges, inner);
    /* Flipping every bit reverses the order of ints, so "less" there means "further out" too. */
    const __m128i ends = _mm_setr_epi32(0, 0, -1, -1);
    return lanes_less(_mm_xor_si128(inner, ends), _mm_xor_si128(outer, ends)) == 0;
}

#endif

#endif
