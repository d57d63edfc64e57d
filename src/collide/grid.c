/* Three steps find every pair:
 *
 *   1. File each box in every strip that it crosses.
 *   2. Sort each strip from left to right, by the cell that holds a box's left edge.
 *   3. Sweep each strip: compare an entry with those after it, until they begin too far right.
 *      That is in grid_strip.c.
 *
 * Two boxes may share several strips. They count only in the one where their overlap begins. */
#include "collide/grid.h"

#include <stdlib.h>
#include <string.h>

#include "core/scalar.h"
#include "grid_layout.h"
#include "grid_strip.h"

enum {
    ARRAY_COUNT = 9, /* the six of Entries, the two of starts, and `widest` */
    WIDE_CELLS = 8,  /* a box is wide if it is wider than this many */
};

typedef struct {
    Box box;
    uint32_t index;
} Filed;

struct Grid {
    size_t max_boxes, tests_made;
    StripSweep *sweep;
    Layout layout;
    Crowds crowds_across, crowds_down;
    Filed *filed;           /* strip by strip */
    Entries entries;        /* the same, with each strip sorted */
    uint32_t *strip_starts; /* strip s holds from strip_starts[s] up to strip_starts[s + 1] */
    uint32_t *cell_starts;  /* likewise for cells, row by row */
    uint32_t *wide;         /* from strip_starts[s] on, its wide entries, such as floors */
    uint32_t *widest;       /* of each strip's other entries, in pixels */
    uint32_t memory[];
};

Grid *grid_create(size_t max_boxes)
{
    const size_t length = layout_limit(max_boxes) + SWEEP_LANES;
    /* calloc does the multiplying, because it notices when that overflows. */
    const size_t entry_bytes = ARRAY_COUNT * sizeof(uint32_t) + sizeof(Filed);
    const size_t units = length + sizeof(Grid) / entry_bytes + 1;
    Grid *const grid = max_boxes <= GRID_MAX_BOXES ? calloc(units, entry_bytes) : NULL;
    if (grid == NULL) {
        return NULL;
    }
    grid->max_boxes = max_boxes;
    grid->sweep = collide_fastest_sweep();
    grid->entries = (Entries){
        .left = (int *)grid->memory,
        .top = (int *)&grid->memory[length],
        .right = (int *)&grid->memory[2 * length],
        .bottom = (int *)&grid->memory[3 * length],
        .index = &grid->memory[4 * length],
        .stop = &grid->memory[5 * length],
    };
    grid->strip_starts = &grid->memory[6 * length];
    grid->cell_starts = &grid->memory[7 * length];
    grid->wide = grid->entries.stop; /* free once a strip is swept */
    grid->widest = &grid->memory[8 * length];
    grid->filed = (Filed *)&grid->memory[ARRAY_COUNT * length];
    return grid;
}

void grid_free(Grid *grid)
{
    free(grid);
}

void grid_use_portable_sweep(Grid *grid)
{
    grid->sweep = collide_sweep_portable;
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
static Chosen choose_boxes(const Box *boxes, size_t count, uint32_t *indices)
{
    size_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (boxes[i].w > 0 && boxes[i].h > 0) {
            indices[total++] = i;
        }
    }
    return (Chosen){.boxes = boxes, .indices = indices, .count = total};
}

/* Notes where each strip will end, and returns how many entries that makes. A strip holds as
 * many boxes as the one above, plus those that begin in it, less those that have ended. */
static uint64_t measure_strips(Grid *grid, Chosen chosen)
{
    const Axis rows = grid->layout.rows;
    uint32_t *const changes = grid->strip_starts;
    memset(changes, 0, ((size_t)rows.count + 1) * sizeof changes[0]);
    for (size_t i = 0; i < chosen.count; i++) {
        const Box box = chosen.boxes[chosen.indices[i]];
        changes[axis_cell(rows, box.y)]++;
        changes[axis_cell(rows, box.y + box.h - 1) + 1]--;
    }
    uint32_t in_strip = 0;
    uint64_t total = 0;
    for (int row = 0; row <= rows.count; row++) {
        in_strip += changes[row];
        total += in_strip;
        grid->strip_starts[row] = (uint32_t)total;
    }
    return total;
}

/* Step 1. Each strip fills from its end, which leaves strip_starts at its start. */
static void file_in_strips(Grid *grid, Chosen chosen)
{
    const Axis rows = grid->layout.rows;
    for (size_t i = chosen.count; i > 0; i--) {
        const uint32_t index = chosen.indices[i - 1];
        const Box box = chosen.boxes[index];
        const uint32_t last_row = axis_cell(rows, box.y + box.h - 1);
        for (uint32_t row = axis_cell(rows, box.y); row <= last_row; row++) {
            grid->filed[--grid->strip_starts[row]] = (Filed){.box = box, .index = index};
        }
    }
}

static uint32_t *starts_of_row(const Grid *grid, uint32_t row)
{
    return &grid->cell_starts[row * (size_t)grid->layout.columns.count];
}

static Strip strip_at(const Grid *grid, uint32_t row)
{
    return (Strip){
        .first = grid->strip_starts[row],
        .end = grid->strip_starts[row + 1],
        .top = axis_cell_start(grid->layout.rows, row),
    };
}

/* Step 2, a counting sort: count each cell's boxes, add up the counts to find where each cell
 * ends, then fill every cell from its end back to its start. */
static void sort_strip(Grid *grid, Strip strip, uint32_t *starts)
{
    const Axis columns = grid->layout.columns;
    const Entries entries = grid->entries;
    uint32_t *const column_of = entries.stop; /* free until mark_stops */
    memset(starts, 0, ((size_t)columns.count + 1) * sizeof starts[0]);
    for (uint32_t i = strip.first; i < strip.end; i++) {
        column_of[i] = axis_cell(columns, grid->filed[i].box.x);
        starts[column_of[i]]++;
    }
    uint32_t end = strip.first;
    for (int column = 0; column <= columns.count; column++) {
        end += starts[column];
        starts[column] = end;
    }
    for (uint32_t i = strip.end; i > strip.first; i--) {
        const Filed filed = grid->filed[i - 1];
        const uint32_t slot = --starts[column_of[i - 1]];
        entries.left[slot] = filed.box.x;
        entries.top[slot] = filed.box.y;
        entries.right[slot] = filed.box.x + filed.box.w;
        entries.bottom[slot] = filed.box.y + filed.box.h;
        entries.index[slot] = filed.index;
    }
}

/* An entry's sweep can stop after the cell that holds its right edge. Returns the width of the
 * widest entry. */
static int mark_stops(Grid *grid, Strip strip, const uint32_t *starts)
{
    const Axis columns = grid->layout.columns;
    const Entries entries = grid->entries;
    size_t tests = 0;
    int widest = 0;
    for (uint32_t i = strip.first; i < strip.end; i++) {
        widest = max_int(widest, entries.right[i] - entries.left[i]);
        entries.stop[i] = starts[axis_cell(columns, entries.right[i] - 1) + 1];
        tests += entries.stop[i] - (i + 1);
    }
    grid->tests_made += tests;
    return widest;
}

/* For grid_find_near, which must look as far left as the widest box could begin. Wide boxes are
 * listed apart, or one floor would send every search back to the start of the strip. */
static void note_widths(Grid *grid, Strip strip, uint32_t row, int widest)
{
    const Entries entries = grid->entries;
    const int64_t most = (int64_t)WIDE_CELLS << grid->layout.columns.shift;
    uint32_t wide_end = strip.first;
    if (widest > most) {
        widest = 0;
        for (uint32_t i = strip.first; i < strip.end; i++) {
            const int width = entries.right[i] - entries.left[i];
            if (width > most) {
                grid->wide[wide_end++] = i;
            } else {
                widest = max_int(widest, width);
            }
        }
    }
    grid->wide[wide_end] = strip.end; /* past every entry, which ends the list */
    grid->widest[row] = (uint32_t)widest;
}

size_t grid_find_pairs(Grid *grid, const Box *boxes, size_t count, Pair *pairs, size_t capacity)
{
    uint32_t *const indices = grid->entries.index; /* free until the sort */
    const size_t kept = count < grid->max_boxes ? count : grid->max_boxes;
    const Chosen chosen = choose_boxes(boxes, kept, indices);
    grid->layout = collide_layout_fit(chosen, &grid->crowds_across, &grid->crowds_down);

    while (measure_strips(grid, chosen) > layout_limit(chosen.count)) {
        /* Too many boxes span many strips. */
        grid->layout.rows = collide_axis_coarser(grid->layout.rows);
    }
    file_in_strips(grid, chosen);

    grid->tests_made = 0;
    PairList list = {.pairs = pairs, .capacity = capacity};
    for (uint32_t row = 0; row < (uint32_t)grid->layout.rows.count; row++) {
        const Strip strip = strip_at(grid, row);
        sort_strip(grid, strip, starts_of_row(grid, row));
        const int widest = mark_stops(grid, strip, starts_of_row(grid, row));
        list = grid->sweep(grid->entries, strip, list);
        note_widths(grid, strip, row, widest);
    }
    return list.total;
}

/* `total` goes on counting when there is no more room. */
typedef struct {
    Box area;
    uint32_t *found;
    size_t capacity, total;
} Search;

static inline void search_entry(Search *search, const Entries *entries, Strip strip, uint32_t i)
{
    if (meets_in_strip(*entries, strip, i, search->area)) {
        if (search->total < search->capacity) {
            search->found[search->total] = entries->index[i];
        }
        search->total++;
    }
}

/* The cells near the area, and before those, any wide boxes that begin further left. */
static void search_strip(Search *search, const Grid *grid, uint32_t row)
{
    const Axis columns = grid->layout.columns;
    const Box area = search->area;
    const Strip strip = strip_at(grid, row);
    const uint32_t *const starts = starts_of_row(grid, row);
    const uint32_t first = starts[axis_cell(columns, (int64_t)area.x - grid->widest[row])];
    const uint32_t end = starts[axis_cell(columns, area.x + area.w - 1) + 1];
    for (uint32_t i = strip.first; i < first && grid->wide[i] < first; i++) {
        search_entry(search, &grid->entries, strip, grid->wide[i]);
    }
    for (uint32_t i = first; i < end; i++) {
        search_entry(search, &grid->entries, strip, i);
    }
}

size_t grid_find_near(const Grid *grid, Box area, uint32_t *found, size_t capacity)
{
    const Axis rows = grid->layout.rows;
    if (rows.count == 0 || box_is_empty(area)) {
        return 0;
    }
    Search search = {.area = area, .capacity = capacity};
    search.found = found;
    const uint32_t last_row = axis_cell(rows, area.y + area.h - 1);
    for (uint32_t row = axis_cell(rows, area.y); row <= last_row; row++) {
        search_strip(&search, grid, row);
    }
    return search.total;
}
