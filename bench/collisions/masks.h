/* Times mask_overlaps against a loop over pixels, on the game's own bears. */
#ifndef BENCH_MASKS_H
#define BENCH_MASKS_H

typedef struct {
    double mask_ns, pixel_ns;
} MaskTimes;

/* For one test of two bears of this size whose boxes overlap. Stops if the answers differ. */
MaskTimes masks_time(int size);

#endif
