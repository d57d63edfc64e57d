/* Fits cells to the typical box and to where the crowd is. It goes by the middle of a sample,
 * since one giant or one stray would spoil a maximum or a mean. */
#include "grid_layout.h"

#include <limits.h>

#include "core/scalar.h"

enum {
    SAMPLES = 15,
    STRAY_SPREADS = 16, /* how many spreads of the crowd's middle half away a stray lies */
    STRIP_BOXES = 6,    /* lower strips file more boxes twice; taller ones compare more pairs */
    MIN_SHIFT = 2,      /* smaller cells could be more than an int can count */
    MAX_SHIFT = 30,
};

/* The crowd along one axis. */
typedef struct {
    int size;                  /* of the typical box */
    int64_t nearest, furthest; /* a box that begins outside these is a stray */
    int low, high;             /* where the others begin */
} Extent;

static Extent extent_of_sample(const int *places, const int *sizes)
{
    const int low = places[SAMPLES / 4];
    const int high = places[SAMPLES * 3 / 4];
    const int size = sizes[SAMPLES / 2];
    const int64_t margin = STRAY_SPREADS * ((int64_t)high - low + size);
    return (Extent){
        .size = size, .nearest = low - margin, .furthest = high + margin, .low = low, .high = high};
}

static Extent extent_with(Extent extent, int place)
{
    if (place < extent.low && place >= extent.nearest) {
        extent.low = place;
    }
    if (place > extent.high && place <= extent.furthest) {
        extent.high = place;
    }
    return extent;
}

static Axis axis_over(Extent extent, int64_t least_cell_size)
{
    int shift = MIN_SHIFT;
    while (shift < MAX_SHIFT && (1 << shift) < least_cell_size) {
        shift++;
    }
    const int64_t past_end = (int64_t)extent.high + extent.size;
    const int64_t end = past_end < INT_MAX ? past_end : INT_MAX;
    const int64_t count = ((end - 1 - extent.low) >> shift) + 1;
    return (Axis){.origin = extent.low, .shift = shift, .count = (int)count};
}

static Axis axis_over_crowds(const Crowds *crowds, int64_t least_cell_size)
{
    const Crowd last = crowds->each[crowds->count - 1];
    const Extent closed = {
        .size = 1, .low = (int)crowds->each[0].low, .high = (int)(last.high - last.skipped)};
    Axis axis = axis_over(closed, least_cell_size);
    axis.crowds = crowds;
    return axis;
}

Axis collide_axis_coarser(Axis axis)
{
    axis.shift = min_int(axis.shift + 1, MAX_SHIFT);
    axis.count = (axis.count + 1) / 2;
    return axis;
}

/* Narrow cells are widened first; square ones grow taller. */
static Layout within_limit(Layout layout, size_t limit)
{
    while ((uint64_t)layout.columns.count * (uint64_t)layout.rows.count > limit) {
        if (layout.columns.shift < layout.rows.shift) {
            layout.columns = collide_axis_coarser(layout.columns);
        } else {
            layout.rows = collide_axis_coarser(layout.rows);
        }
    }
    return layout;
}

Layout collide_layout_fit(Chosen chosen, Crowds *crowds_across, Crowds *crowds_down)
{
    if (chosen.count == 0) {
        return (Layout){0};
    }
    int lefts[SAMPLES], tops[SAMPLES], widths[SAMPLES], heights[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const Box box = chosen_sample(chosen, i);
        insert_in_order(lefts, i, box.x);
        insert_in_order(tops, i, box.y);
        insert_in_order(widths, i, box.w);
        insert_in_order(heights, i, box.h);
    }
    Extent across = extent_of_sample(lefts, widths);
    Extent down = extent_of_sample(tops, heights);
    for (size_t i = 0; i < chosen.count; i++) {
        across = extent_with(across, chosen.boxes[chosen.indices[i]].x);
        down = extent_with(down, chosen.boxes[chosen.indices[i]].y);
    }
    const int64_t strip_height = (int64_t)down.size * STRIP_BOXES;
    const Layout finest = {
        .columns = collide_crowds_find(crowds_across, chosen, false)
                       ? axis_over_crowds(crowds_across, across.size)
                       : axis_over(across, across.size),
        .rows = collide_crowds_find(crowds_down, chosen, true)
                    ? axis_over_crowds(crowds_down, strip_height)
                    : axis_over(down, strip_height),
    };
    return within_limit(finest, layout_limit(chosen.count));
}
