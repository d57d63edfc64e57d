/* Three steps find every pair:
 *
 *   1. File each box in every strip that it crosses, in the cell of its left edge.
 *   2. Sort these entries by cell, so that each strip runs from left to right.
 *   3. Sweep each strip: compare an entry with those after it, until they begin too far right.
 *
 * Two boxes may share several strips. They count only in the one where their overlap begins. */
#include "collide/grid.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/scalar.h"
#include "grid_layout.h"
#include "grid_strip.h"

enum {
    ARRAY_COUNT = 9, /* the six of Entries, and the three below them */
};

struct Grid {
    size_t max_boxes, tests_made;
    StripSweep *sweep;
    Layout layout;
    int widest;
    Entries entries;                  /* sorted by cell, strip by strip */
    uint32_t *filed_box, *filed_cell; /* the entries before they are sorted */
    uint32_t *starts; /* cell c holds the entries from starts[c] up to starts[c + 1] */
    uint32_t memory[];
};

Grid *grid_create(size_t max_boxes)
{
    const size_t length = layout_limit(max_boxes) + SWEEP_LANES;
    const size_t bytes = sizeof(Grid) + ARRAY_COUNT * length * sizeof(uint32_t);
    Grid *const grid = max_boxes <= GRID_MAX_BOXES ? calloc(1, bytes) : NULL;
    if (grid == NULL) {
        return NULL;
    }
    grid->max_boxes = max_boxes;
    grid->sweep = grid_fastest_sweep();
    grid->entries = (Entries){
        .left = (int *)grid->memory,
        .top = (int *)&grid->memory[length],
        .right = (int *)&grid->memory[2 * length],
        .bottom = (int *)&grid->memory[3 * length],
        .index = &grid->memory[4 * length],
        .stop = &grid->memory[5 * length],
    };
    grid->filed_box = &grid->memory[6 * length];
    grid->filed_cell = &grid->memory[7 * length];
    grid->starts = &grid->memory[8 * length];
    return grid;
}

void grid_free(Grid *grid)
{
    free(grid);
}

void grid_use_portable_sweep(Grid *grid)
{
    grid->sweep = grid_sweep_portable;
}

GridCells grid_cells(const Grid *grid)
{
    const Layout layout = grid->layout;
    return (GridCells){
        .origin = {layout.columns.origin, layout.rows.origin},
        .cell_width = 1 << layout.columns.shift,
        .cell_height = 1 << layout.rows.shift,
        .columns = layout.columns.count,
        .rows = layout.rows.count,
    };
}

size_t grid_tests_made(const Grid *grid)
{
    return grid->tests_made;
}

/* Empty boxes hit nothing. This file spells out box.c's small functions, as calling another
 * file for every box would take longer than the work. */
static size_t choose_boxes(const Box *boxes, size_t count, uint32_t *chosen)
{
    size_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (boxes[i].w > 0 && boxes[i].h > 0) {
            chosen[total++] = i;
        }
    }
    return total;
}

/* Step 1. Returns the number of entries, or SIZE_MAX if they do not fit. */
static size_t file_boxes(Grid *grid, const Box *boxes, const uint32_t *chosen, size_t count)
{
    const Layout layout = grid->layout;
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t index = chosen[i];
        const Box box = boxes[index];
        const uint32_t column = axis_cell(layout.columns, box.x);
        const uint32_t first_row = axis_cell(layout.rows, box.y);
        const uint32_t last_row = axis_cell(layout.rows, box.y + box.h - 1);
        if (total + last_row - first_row >= layout_limit(count)) {
            return SIZE_MAX;
        }
        for (uint32_t row = first_row; row <= last_row; row++) {
            grid->filed_box[total] = index;
            grid->filed_cell[total] = row * (uint32_t)layout.columns.count + column;
            total++;
        }
    }
    return total;
}

/* Step 2, a counting sort: count each cell's entries, add up the counts to find where each cell
 * ends, then fill every cell from its end back to its start. */
static void sort_by_cell(Grid *grid, size_t entry_count)
{
    const size_t cell_count = (size_t)grid->layout.columns.count * (size_t)grid->layout.rows.count;
    uint32_t *const starts = grid->starts;
    memset(starts, 0, (cell_count + 1) * sizeof starts[0]);
    for (size_t i = 0; i < entry_count; i++) {
        starts[grid->filed_cell[i]]++;
    }
    uint32_t sum = 0;
    for (size_t cell = 0; cell <= cell_count; cell++) {
        sum += starts[cell];
        starts[cell] = sum;
    }
    for (size_t i = entry_count; i > 0; i--) {
        grid->entries.index[--starts[grid->filed_cell[i - 1]]] = grid->filed_box[i - 1];
    }
}

static const uint32_t *starts_of_row(const Grid *grid, uint32_t row)
{
    return &grid->starts[row * (size_t)grid->layout.columns.count];
}

static Strip strip_at(const Grid *grid, uint32_t row)
{
    const Axis rows = grid->layout.rows;
    return (Strip){
        .first = *starts_of_row(grid, row),
        .end = *starts_of_row(grid, row + 1),
        .top = row == 0 ? INT_MIN : (int)(rows.origin + ((int64_t)row << rows.shift)),
    };
}

/* Copies a strip's boxes in their sorted order, and notes where the sweep can stop for each. */
static void fill_strip(Grid *grid, const Box *boxes, uint32_t row)
{
    const Strip strip = strip_at(grid, row);
    const Axis columns = grid->layout.columns;
    const Entries entries = grid->entries;
    const uint32_t *const starts = starts_of_row(grid, row);
    size_t tests = 0;
    int widest = grid->widest;
    for (uint32_t i = strip.first; i < strip.end; i++) {
        const Box box = boxes[entries.index[i]];
        entries.left[i] = box.x;
        entries.top[i] = box.y;
        entries.right[i] = box.x + box.w;
        entries.bottom[i] = box.y + box.h;
        entries.stop[i] = starts[axis_cell(columns, box.x + box.w - 1) + 1];
        tests += entries.stop[i] - (i + 1);
        widest = max_int(widest, box.w);
    }
    grid->tests_made += tests;
    grid->widest = widest;
}

/* Lecture 2's four ways to miss, and a fifth: the two have already met in a strip above. */
static inline bool meets_in_strip(Entries entries, Strip strip, uint32_t i, Box box)
{
    return entries.top[i] < box.y + box.h && entries.bottom[i] > box.y &&
           entries.left[i] < box.x + box.w && entries.right[i] > box.x &&
           max_int(entries.top[i], box.y) >= strip.top;
}

/* Step 3. */
PairList grid_sweep_portable(Entries entries, Strip strip, PairList list)
{
    for (uint32_t a = strip.first; a < strip.end; a++) {
        const Box box = {
            .x = entries.left[a],
            .y = entries.top[a],
            .w = entries.right[a] - entries.left[a],
            .h = entries.bottom[a] - entries.top[a],
        };
        for (uint32_t b = a + 1; b < entries.stop[a]; b++) {
            if (meets_in_strip(entries, strip, b, box)) {
                list = pair_list_add(list, entries.index[a], entries.index[b]);
            }
        }
    }
    return list;
}

size_t grid_find_pairs(Grid *grid, const Box *boxes, size_t count, Pair *pairs, size_t capacity)
{
    uint32_t *const chosen = grid->entries.index; /* free until the sort */
    const size_t kept = count < grid->max_boxes ? count : grid->max_boxes;
    const size_t chosen_count = choose_boxes(boxes, kept, chosen);
    grid->layout = layout_fit(boxes, chosen, chosen_count);

    size_t entry_count = file_boxes(grid, boxes, chosen, chosen_count);
    while (entry_count == SIZE_MAX) {
        grid->layout.rows = axis_coarser(grid->layout.rows);
        entry_count = file_boxes(grid, boxes, chosen, chosen_count);
    }
    sort_by_cell(grid, entry_count);

    grid->tests_made = 0;
    grid->widest = 0;
    PairList list = {.pairs = pairs, .capacity = capacity};
    for (uint32_t row = 0; row < (uint32_t)grid->layout.rows.count; row++) {
        fill_strip(grid, boxes, row);
        list = grid->sweep(grid->entries, strip_at(grid, row), list);
    }
    return list.total;
}

size_t grid_find_near(const Grid *grid, Box area, uint32_t *found, size_t capacity)
{
    const Layout layout = grid->layout;
    if (layout.rows.count == 0 || box_is_empty(area)) {
        return 0;
    }
    /* Boxes are filed by their left edges, so look as far left as the widest could begin. */
    const uint32_t first_column = axis_cell(layout.columns, (int64_t)area.x - grid->widest + 1);
    const uint32_t last_column = axis_cell(layout.columns, area.x + area.w - 1);
    const uint32_t last_row = axis_cell(layout.rows, area.y + area.h - 1);
    size_t total = 0;
    for (uint32_t row = axis_cell(layout.rows, area.y); row <= last_row; row++) {
        const Strip strip = strip_at(grid, row);
        const uint32_t *const starts = starts_of_row(grid, row);
        for (uint32_t i = starts[first_column]; i < starts[last_column + 1]; i++) {
            if (meets_in_strip(grid->entries, strip, i, area)) {
                if (total < capacity) {
                    found[total] = grid->entries.index[i];
                }
                total++;
            }
        }
    }
    return total;
}
