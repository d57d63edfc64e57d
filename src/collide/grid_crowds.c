/* Finds the crowds from a sample of the boxes. One too small to be sampled is left in a gap, where
 * it costs little. */
#include "grid_crowds.h"

#include "core/scalar.h"

enum {
    MAX_SAMPLES = 2 * MAX_CROWDS,
    MIN_SAMPLES = 16,
    BOXES_PER_SAMPLE = 32,
    MIN_GAP = 1 << 16, /* in pixels */
    GAP_SPACES = 64,   /* and in usual spaces between samples, which chance never gives */
};

typedef struct {
    int count;
    int places[MAX_SAMPLES];
} Sample;

static int place_of(Box box, bool is_down)
{
    return is_down ? box.y : box.x;
}

/* Nearly every scene is too small to hold a gap, and this says so without sorting. */
static bool may_have_gap(Chosen chosen, int sample_count, bool is_down)
{
    int low = INT_MAX;
    int high = INT_MIN;
    for (int i = 0; i < sample_count; i++) {
        const int place = place_of(chosen_sample(chosen, i), is_down);
        low = min_int(low, place);
        high = max_int(high, place);
    }
    return (int64_t)high - low > MIN_GAP;
}

/* A gap is wider than half of all the spaces, so there cannot be more than MAX_CROWDS. */
static int64_t least_gap(const Sample *sample)
{
    int halves[MAX_SAMPLES] = {0}; /* a whole space may not fit an int */
    for (int i = 0; i + 1 < sample->count; i++) {
        const int64_t space = (int64_t)sample->places[i + 1] - sample->places[i];
        insert_in_order(halves, i, (int)(space / 2));
    }
    const int64_t usual_space = 2 * (int64_t)halves[(sample->count - 1) / 2];
    return MIN_GAP + GAP_SPACES * usual_space;
}

static void split_at_gaps(Crowds *crowds, const Sample *sample, int64_t gap)
{
    crowds->count = 0;
    for (int i = 0; i < sample->count; i++) {
        const int64_t place = sample->places[i];
        if (i == 0 || place - sample->places[i - 1] > gap) {
            crowds->each[crowds->count++] = (Crowd){.low = place};
        }
        crowds->each[crowds->count - 1].high = place;
    }
}

/* Widens each crowd from its samples to every box that begins within `margin` of them. */
static void widen(Crowds *crowds, int64_t margin, Chosen chosen, bool is_down)
{
    Crowds limits = *crowds;
    for (int i = 0; i < limits.count; i++) {
        limits.each[i].low -= margin;
        limits.each[i].high += margin;
    }
    for (size_t i = 0; i < chosen.count; i++) {
        const int place = place_of(chosen.boxes[chosen.indices[i]], is_down);
        const int at = crowds_at(&limits, place);
        if (place < crowds->each[at].low && place >= limits.each[at].low) {
            crowds->each[at].low = place;
        }
        if (place > crowds->each[at].high && place <= limits.each[at].high) {
            crowds->each[at].high = place;
        }
    }
}

static void measure_gaps(Crowds *crowds)
{
    for (int i = 1; i < crowds->count; i++) {
        const Crowd before = crowds->each[i - 1];
        crowds->each[i].skipped = before.skipped + (crowds->each[i].low - before.high - 1);
    }
}

bool collide_crowds_find(Crowds *crowds, Chosen chosen, bool is_down)
{
    const int sample_count = min_int((int)(chosen.count / BOXES_PER_SAMPLE), MAX_SAMPLES);
    if (sample_count < MIN_SAMPLES || !may_have_gap(chosen, sample_count, is_down)) {
        return false;
    }
    Sample sample = {.count = sample_count};
    for (int i = 0; i < sample.count; i++) {
        insert_in_order(sample.places, i, place_of(chosen_sample(chosen, i), is_down));
    }
    const int64_t gap = least_gap(&sample);
    split_at_gaps(crowds, &sample, gap);
    if (crowds->count == 1) {
        return false;
    }
    widen(crowds, gap / 2, chosen, is_down);
    measure_gaps(crowds);
    return true;
}

int64_t collide_crowds_open_gaps(const Crowds *crowds, int64_t closed)
{
    const Crowd *crowd = crowds->each;
    while (closed + crowd->skipped > crowd->high) {
        crowd++;
    }
    return closed + crowd->skipped;
}
