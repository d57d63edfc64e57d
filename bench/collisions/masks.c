#include "masks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/rng.h"
#include "core/scalar.h"
#include "sim/content.h"
#include "timing.h"

enum {
    KINDS = 4,
    TRIALS = 100000,
    ROUNDS = 7
};

static const char *const pictures[KINDS] = {"bears/plain", "bears/grump", "bears/knight",
                                            "bears/sleepy"};

typedef struct {
    int a, b;
    Point offset;
    bool by_mask, by_pixel;
} Trial;

/* The usual test, done well: a byte a pixel, only where the boxes overlap, until the first hit. */
static bool pixels_overlap(const bool *a, const bool *b, int size, Point offset)
{
    const int right = min_int(size, size + offset.x);
    const int bottom = min_int(size, size + offset.y);
    for (int y = max_int(offset.y, 0); y < bottom; y++) {
        for (int x = max_int(offset.x, 0); x < right; x++) {
            if (a[y * size + x] && b[(y - offset.y) * size + x - offset.x]) {
                return true;
            }
        }
    }
    return false;
}

static bool *pixels_of(const Mask *mask)
{
    bool *const pixels = memory_new((size_t)mask->width * (size_t)mask->height, sizeof(bool));
    for (int i = 0; i < mask->width * mask->height; i++) {
        pixels[i] = mask_is_solid(mask, (Point){i % mask->width, i / mask->width});
    }
    return pixels;
}

static Trial *make_trials(int size)
{
    Trial *const trials = memory_new(TRIALS, sizeof(Trial));
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < TRIALS; i++) {
        trials[i].a = rng_int(&rng, 0, KINDS - 1);
        trials[i].b = rng_int(&rng, 0, KINDS - 1);
        trials[i].offset.x = rng_int(&rng, 1 - size, size - 1);
        trials[i].offset.y = rng_int(&rng, 1 - size, size - 1);
    }
    return trials;
}

MaskTimes masks_time(int size)
{
    Mask *masks[KINDS];
    bool *pixels[KINDS];
    for (int i = 0; i < KINDS; i++) {
        masks[i] = content_mask(pictures[i], size, size);
        pixels[i] = pixels_of(masks[i]);
    }
    Trial *const trials = make_trials(size);
    MaskTimes best = {HUGE_VAL, HUGE_VAL};
    for (int round = 0; round < ROUNDS; round++) {
        const double start_ms = thread_ms();
        for (Trial *trial = trials; trial < trials + TRIALS; trial++) {
            trial->by_mask = mask_overlaps(masks[trial->a], masks[trial->b], trial->offset);
        }
        const double middle_ms = thread_ms();
        for (Trial *trial = trials; trial < trials + TRIALS; trial++) {
            trial->by_pixel =
                pixels_overlap(pixels[trial->a], pixels[trial->b], size, trial->offset);
        }
        best.pixel_ns = fmin(best.pixel_ns, (thread_ms() - middle_ms) * 1e6 / TRIALS);
        best.mask_ns = fmin(best.mask_ns, (middle_ms - start_ms) * 1e6 / TRIALS);
    }
    for (int i = 0; i < TRIALS; i++) {
        if (trials[i].by_mask != trials[i].by_pixel) {
            fprintf(stderr, "The mask test and the pixel loop differ on trial %d\n", i);
            exit(EXIT_FAILURE);
        }
    }
    for (int i = 0; i < KINDS; i++) {
        mask_free(masks[i]);
        free(pixels[i]);
    }
    free(trials);
    return best;
}
