#include "collide/mask.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#include "core/scalar.h"
#include "mask_rows.h"

/* A mask and its rows in one allocation. The mask comes first, so freeing it frees both. */
typedef struct {
    Mask mask;
    uint64_t words[];
} OwnedMask;

static size_t word_index(int width, Point pixel)
{
    return (size_t)pixel.y * MASK_WORDS_PER_ROW(width) + (size_t)pixel.x / MASK_WORD_BITS;
}

static uint64_t bit_of(Point pixel)
{
    return UINT64_C(1) << (pixel.x % MASK_WORD_BITS);
}

static Box mask_box(const Mask *mask)
{
    return (Box){.w = mask->width, .h = mask->height};
}

Mask *mask_from_alpha(const uint8_t *alpha, int width, int height)
{
    if (width < 0 || height < 0) {
        return NULL;
    }
    /* calloc does the multiplying, because it notices when that overflows. */
    const size_t head_words = (sizeof(OwnedMask) + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    const size_t word_count = head_words + MASK_WORDS_PER_ROW(width) * (size_t)height;
    const bool is_countable = (int64_t)width * height <= INT_MAX;
    OwnedMask *const owned = is_countable ? calloc(word_count, sizeof(uint64_t)) : NULL;
    if (owned == NULL) {
        return NULL;
    }
    for (int y = 0; width > 0 && y < height; y++) {
        for (int x = 0; x < width; x++) {
            const uint8_t opacity = alpha[(size_t)y * (size_t)width + (size_t)x];
            mask_set(owned->words, width, (Point){x, y}, opacity >= MASK_SOLID_ALPHA);
        }
    }
    owned->mask = (Mask){.width = width, .height = height, .words = owned->words};
    return &owned->mask;
}

void mask_free(Mask *mask)
{
    free(mask);
}

/* Lecture 4's detection: within the width, within the height, and that cell is not blank. */
bool mask_is_solid(const Mask *mask, Point pixel)
{
    return box_contains(mask_box(mask), pixel) &&
           (mask->words[word_index(mask->width, pixel)] & bit_of(pixel)) != 0;
}

/* Lecture 4's resolution, when `solid` is false: blank that cell. */
void mask_set(uint64_t *words, int width, Point pixel, bool solid)
{
    assert(pixel.x >= 0 && pixel.x < width && pixel.y >= 0); /* GCOVR_EXCL_BR_LINE */
    if (solid) {
        words[word_index(width, pixel)] |= bit_of(pixel);
    } else {
        words[word_index(width, pixel)] &= ~bit_of(pixel);
    }
}

/* Lecture 1: the box test comes first. Only pixels inside both boxes can be solid in both.
 * This is box_intersection without the edges of b, which a large offset would overflow. */
static inline Box shared_box(const Mask *a, const Mask *b, Point offset)
{
    const bool apart_across = offset.x >= a->width || offset.x <= -(int64_t)b->width;
    const bool apart_down = offset.y >= a->height || offset.y <= -(int64_t)b->height;
    if (apart_across || apart_down) {
        return (Box){0};
    }
    const int left = max_int(offset.x, 0);
    const int top = max_int(offset.y, 0);
    return (Box){
        .x = left,
        .y = top,
        .w = min_int(a->width - left, b->width - (left - offset.x)),
        .h = min_int(a->height - top, b->height - (top - offset.y)),
    };
}

/* A run of 1 to 64 pixels from `start` rightwards, as one word. It may straddle two. */
static inline uint64_t read_run(const Mask *mask, Point start, int length)
{
    const uint64_t *const word = &mask->words[word_index(mask->width, start)];
    const int skipped = start.x % MASK_WORD_BITS;
    uint64_t run = word[0] >> skipped;
    if (skipped + length > MASK_WORD_BITS) {
        run |= word[1] << (MASK_WORD_BITS - skipped);
    }
    return run & (UINT64_MAX >> (MASK_WORD_BITS - length));
}

/* The usual test compares one pixel at a time. One AND compares a whole run. */
static inline uint64_t solid_in_both(const Mask *a, const Mask *b, Point offset, Point start,
                                     int length)
{
    const Point start_in_b = {start.x - offset.x, start.y - offset.y};
    return read_run(a, start, length) & read_run(b, start_in_b, length);
}

/* Adds neighbours side by side: 64 bits become 32 sums, then 16, then 8, and then the
 * multiplication gathers those 8 in the top byte. */
static int count_bits(uint64_t bits)
{
    const uint64_t twos = (bits & 0x5555555555555555U) + ((bits >> 1) & 0x5555555555555555U);
    const uint64_t fours = (twos & 0x3333333333333333U) + ((twos >> 2) & 0x3333333333333333U);
    const uint64_t eights = (fours & 0x0f0f0f0f0f0f0f0fU) + ((fours >> 4) & 0x0f0f0f0f0f0f0f0fU);
    return (int)((eights * 0x0101010101010101U) >> 56);
}

/* The whole test, for masks of any size. */
static bool runs_overlap(const Mask *a, const Mask *b, Point offset)
{
    const Box shared = shared_box(a, b, offset);
    if (min_int(shared.w, shared.h) <= 0) {
        return false;
    }
    for (int remaining = shared.w; remaining > 0; remaining -= MASK_WORD_BITS) {
        const int length = min_int(remaining, MASK_WORD_BITS);
        const int x = shared.x + shared.w - remaining;
        for (int y = shared.y; y < shared.y + shared.h; y++) {
            if (solid_in_both(a, b, offset, (Point){x, y}, length) != 0) {
                return true;
            }
        }
    }
    return false;
}

/* The same answer sooner, for masks of one word to a row, which most are. */
static bool narrow_masks_overlap(const Mask *a, const Mask *b, Point offset)
{
    const Span across = shared_span(a->width, b->width, offset.x);
    const Span down = shared_span(a->height, b->height, offset.y);
    if (across.end <= across.first || down.end <= down.first) {
        return false;
    }
    return rows_overlap((SharedRows){
        .a = &a->words[down.first],
        .b = &b->words[down.first - offset.y],
        .count = (size_t)(down.end - down.first),
        .slide = offset.x,
        .columns = (UINT64_MAX << across.first) & (UINT64_MAX >> (MASK_WORD_BITS - across.end)),
    });
}

bool mask_overlaps(const Mask *a, const Mask *b, Point offset)
{
    if (a->width <= MASK_WORD_BITS && b->width <= MASK_WORD_BITS) {
        return narrow_masks_overlap(a, b, offset);
    }
    return runs_overlap(a, b, offset);
}

int mask_overlap_area(const Mask *a, const Mask *b, Point offset)
{
    const Box shared = shared_box(a, b, offset);
    if (box_is_empty(shared)) {
        return 0;
    }
    int area = 0;
    for (int remaining = shared.w; remaining > 0; remaining -= MASK_WORD_BITS) {
        const int length = min_int(remaining, MASK_WORD_BITS);
        const int x = shared.x + shared.w - remaining;
        for (int y = shared.y; y < shared.y + shared.h; y++) {
            area += count_bits(solid_in_both(a, b, offset, (Point){x, y}, length));
        }
    }
    return area;
}
