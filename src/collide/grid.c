/* Each box is filed once, in the cell that holds its top-left corner. No box is larger than a
 * cell, so whatever overlaps an area is filed under that area or at most one cell above it or to
 * its left. Filing once means that no pair is found twice, and that memory never grows. */
#include "collide/grid.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/scalar.h"

enum {
    CELLS_PER_BOX = 2,
    SPARE_CELLS = 9, /* three by three of the largest cells cover every int */
};

typedef struct {
    Box box;
    uint32_t index;
} Entry;

struct Grid {
    size_t max_boxes;
    GridCells cells;
    uint32_t *starts; /* cell c holds the entries from starts[c] up to starts[c + 1] */
    Entry entries[];  /* sorted by cell, row by row */
};

/* A block of cells, first and last included. */
typedef struct {
    int first_column, last_column, first_row, last_row;
} CellBlock;

static const GridCells no_cells = {.cell_width = 1, .cell_height = 1};

static size_t cell_limit(size_t box_count)
{
    return box_count * CELLS_PER_BOX + SPARE_CELLS;
}

Grid *grid_create(size_t max_boxes)
{
    /* One allocation: the grid, then its entries, then the starts. */
    const size_t bytes =
        sizeof(Grid) + max_boxes * sizeof(Entry) + (cell_limit(max_boxes) + 1) * sizeof(uint32_t);
    Grid *const grid = max_boxes <= GRID_MAX_BOXES ? calloc(1, bytes) : NULL;
    if (grid == NULL) {
        return NULL;
    }
    grid->max_boxes = max_boxes;
    grid->cells = no_cells;
    grid->starts = (uint32_t *)(grid->entries + max_boxes);
    return grid;
}

void grid_free(Grid *grid)
{
    free(grid);
}

GridCells grid_cells(const Grid *grid)
{
    return grid->cells;
}

/* Two ints can lie further apart than an int can count, so distances have 64 bits. */
static uint64_t cells_to_cover(int low, int high, int cell_size)
{
    return (uint64_t)(((int64_t)high - low + cell_size - 1) / cell_size);
}

static int doubled(int cell_size)
{
    return cell_size > INT_MAX / 2 ? INT_MAX : cell_size * 2;
}

/* Cells as large as the largest box, over all the boxes; larger if that would be too many. */
static GridCells fit_cells(const Box *boxes, size_t count)
{
    Point low = {INT_MAX, INT_MAX};
    Point high = {INT_MIN, INT_MIN};
    int width = 0;
    int height = 1;
    for (size_t i = 0; i < count; i++) {
        const Box box = boxes[i];
        if (!box_is_empty(box)) {
            low = (Point){min_int(low.x, box.x), min_int(low.y, box.y)};
            high = (Point){max_int(high.x, box_right(box)), max_int(high.y, box_bottom(box))};
            width = max_int(width, box.w);
            height = max_int(height, box.h);
        }
    }
    if (width == 0) {
        return no_cells;
    }
    while (cells_to_cover(low.x, high.x, width) * cells_to_cover(low.y, high.y, height) >
           cell_limit(count)) {
        width = doubled(width);
        height = doubled(height);
    }
    return (GridCells){
        .origin = low,
        .cell_width = width,
        .cell_height = height,
        .columns = (int)cells_to_cover(low.x, high.x, width),
        .rows = (int)cells_to_cover(low.y, high.y, height),
    };
}

/* Which of `count` cells in a line is nearest to a pixel this far from their start. */
static int nearest_cell(int64_t distance, int cell_size, int count)
{
    const int64_t cell = distance > 0 ? distance / cell_size : 0;
    return cell < count ? (int)cell : count - 1;
}

static int column_at(const GridCells *cells, int64_t x)
{
    return nearest_cell(x - cells->origin.x, cells->cell_width, cells->columns);
}

static int row_at(const GridCells *cells, int64_t y)
{
    return nearest_cell(y - cells->origin.y, cells->cell_height, cells->rows);
}

static int cell_of(const GridCells *cells, Box box)
{
    return row_at(cells, box.y) * cells->columns + column_at(cells, box.x);
}

/* A counting sort: count each cell's boxes, add up the counts to find where each cell ends,
 * then fill every cell from its end back to its start. */
static void sort_into_cells(Grid *grid, const Box *boxes, size_t count)
{
    const int cell_count = grid->cells.columns * grid->cells.rows;
    memset(grid->starts, 0, ((size_t)cell_count + 1) * sizeof grid->starts[0]);
    for (size_t i = 0; i < count; i++) {
        if (!box_is_empty(boxes[i])) {
            grid->starts[cell_of(&grid->cells, boxes[i])]++;
        }
    }
    for (int cell = 1; cell <= cell_count; cell++) {
        grid->starts[cell] += grid->starts[cell - 1];
    }
    for (size_t i = count; i > 0; i--) {
        const Entry entry = {.box = boxes[i - 1], .index = (uint32_t)(i - 1)};
        if (!box_is_empty(entry.box)) {
            const uint32_t slot = --grid->starts[cell_of(&grid->cells, entry.box)];
            grid->entries[slot] = entry;
        }
    }
}

/* The cells where a box that overlaps `area` could have its top-left corner. */
static CellBlock cells_around(const GridCells *cells, Box area)
{
    return (CellBlock){
        .first_column = column_at(cells, (int64_t)area.x - cells->cell_width + 1),
        .last_column = column_at(cells, box_right(area) - 1),
        .first_row = row_at(cells, (int64_t)area.y - cells->cell_height + 1),
        .last_row = row_at(cells, box_bottom(area) - 1),
    };
}

/* Adds the pairs of box `a` with later boxes to the `total` found so far. */
static size_t add_pairs_of(const Grid *grid, Entry a, Pair *pairs, size_t capacity, size_t total)
{
    const CellBlock block = cells_around(&grid->cells, a.box);
    for (int row = block.first_row; row <= block.last_row; row++) {
        /* Cells that are side by side have their entries side by side too. */
        const uint32_t *const starts = &grid->starts[row * grid->cells.columns];
        for (uint32_t i = starts[block.first_column]; i < starts[block.last_column + 1]; i++) {
            const Entry b = grid->entries[i];
            if (a.index < b.index && box_overlaps(a.box, b.box)) {
                if (total < capacity) {
                    pairs[total] = (Pair){.a = a.index, .b = b.index};
                }
                total++;
            }
        }
    }
    return total;
}

size_t grid_find_pairs(Grid *grid, const Box *boxes, size_t count, Pair *pairs, size_t capacity)
{
    const size_t kept = count < grid->max_boxes ? count : grid->max_boxes;
    grid->cells = fit_cells(boxes, kept);
    sort_into_cells(grid, boxes, kept);

    size_t total = 0;
    for (uint32_t i = 0; i < kept; i++) {
        if (!box_is_empty(boxes[i])) {
            total =
                add_pairs_of(grid, (Entry){.box = boxes[i], .index = i}, pairs, capacity, total);
        }
    }
    return total;
}

size_t grid_find_near(const Grid *grid, Box area, uint32_t *found, size_t capacity)
{
    if (grid->cells.columns == 0 || box_is_empty(area)) {
        return 0;
    }
    const CellBlock block = cells_around(&grid->cells, area);
    size_t total = 0;
    for (int row = block.first_row; row <= block.last_row; row++) {
        const uint32_t *const starts = &grid->starts[row * grid->cells.columns];
        for (uint32_t i = starts[block.first_column]; i < starts[block.last_column + 1]; i++) {
            if (box_overlaps(area, grid->entries[i].box)) {
                if (total < capacity) {
                    found[total] = grid->entries[i].index;
                }
                total++;
            }
        }
    }
    return total;
}

size_t grid_tests_made(const Grid *grid)
{
    return grid->max_boxes;
}
