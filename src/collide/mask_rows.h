/* The inside of mask_overlaps, for masks of one word to a row. Read runs_overlap in mask.c first:
 * this only adds speed.
 *
 * A processor guesses at each `if` and at the end of each loop, and one wrong guess takes longer
 * than comparing all of a bear's rows. So this code asks as few questions as it can. */
#ifndef COLLIDE_MASK_ROWS_H
#define COLLIDE_MASK_ROWS_H

#include <stddef.h>
#include <stdint.h>

#include "core/scalar.h"

enum {
    ROW_BITS = 64,
    GLIMPSE_ROWS = 3,
};

/* Pixels along one axis, `end` not included. In 64 bits, no offset can overflow them. */
typedef struct {
    int64_t first, end;
} Span;

/* The rows that two masks share. There is at least one. */
typedef struct {
    const uint64_t *a, *b;
    size_t count;
    int slide;        /* how far b lies to the right of a, from -63 to 63 */
    uint64_t columns; /* a bit for each column of a that b covers */
} SharedRows;

/* The pixels of one row that are solid in both. Rotating b's word slides it either way with no
 * `if`. The bits that come round from the other end land outside `columns`. */
static inline uint64_t both_in_row(SharedRows rows, size_t y)
{
    const unsigned up = (unsigned)rows.slide % ROW_BITS;
    const unsigned down = (unsigned)-rows.slide % ROW_BITS;
    const uint64_t slid = (rows.b[y] << up) | (rows.b[y] >> down);
    return rows.a[y] & slid & rows.columns;
}

#ifndef __SSE2__

/* For a likely miss, gathering all the rows is quicker than asking of each. */
static inline uint64_t both_in_any_row(SharedRows rows)
{
    uint64_t both = 0;
    for (size_t y = 0; y < rows.count; y++) {
        both |= both_in_row(rows, y);
    }
    return both;
}

#else

#include <emmintrin.h>

enum {
    STEP_ROWS = GLIMPSE_ROWS + 1, /* the fewest that a glimpse can leave unsettled */
    BATCH_ROWS = 4 * STEP_ROWS,
};

static inline __m128i both_in_two_rows(SharedRows rows, size_t y)
{
    const __m128i a = _mm_loadu_si128((const void *)&rows.a[y]);
    const __m128i b = _mm_loadu_si128((const void *)&rows.b[y]);
    const __m128i up = _mm_cvtsi32_si128(max_int(rows.slide, 0));
    const __m128i down = _mm_cvtsi32_si128(max_int(-rows.slide, 0));
    return _mm_and_si128(a, _mm_srl_epi64(_mm_sll_epi64(b, up), down));
}

/* The same, two rows to an instruction. Every batch is as long as the next, so its end is never
 * guessed wrong: one that runs out of rows reads the last ones again. */
static inline uint64_t both_in_any_row(SharedRows rows)
{
    const size_t last = rows.count - STEP_ROWS;
    __m128i both = _mm_setzero_si128();
    for (size_t batch = 0; batch < rows.count; batch += BATCH_ROWS) {
        for (size_t step = 0; step < BATCH_ROWS; step += STEP_ROWS) {
            const size_t y = batch + step < last ? batch + step : last;
            both = _mm_or_si128(both, both_in_two_rows(rows, y));
            both = _mm_or_si128(both, both_in_two_rows(rows, y + 2));
        }
    }
    uint64_t halves[2];
    _mm_storeu_si128((void *)halves, both);
    return (halves[0] | halves[1]) & rows.columns;
}

#endif

/* Rounded things that meet at all nearly always meet in one of three rows, spread evenly. That
 * glimpse settles a hit, and also a miss if there are no other rows. */
static inline bool rows_overlap(SharedRows rows)
{
    const size_t quarter = rows.count / 4;
    const uint64_t glimpse = both_in_row(rows, quarter) | both_in_row(rows, rows.count / 2) |
                             both_in_row(rows, rows.count - 1 - quarter);
    const bool saw_every_row = rows.count <= GLIMPSE_ROWS;
    /* One question, where || would ask two. */
    if ((glimpse | (uint64_t)saw_every_row) != 0) {
        return glimpse != 0;
    }
    return both_in_any_row(rows) != 0;
}

static inline Span shared_span(int a_size, int b_size, int64_t offset)
{
    const int64_t b_end = offset + b_size;
    return (Span){.first = offset > 0 ? offset : 0, .end = b_end < a_size ? b_end : a_size};
}

#endif
