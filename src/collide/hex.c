#include "collide/hex.h"

#include <assert.h>
#include <limits.h>

/* Further off than this, floats round the distances to neighbouring cells too coarsely. */
static const float FAR_PIXELS = 4096.0f;

static bool is_short_row(HexGrid grid, int row)
{
    const bool is_odd = row % 2 != 0;
    return is_odd != grid.starts_short;
}

int hex_row_length(HexGrid grid, int row)
{
    if (grid.columns <= 0) {
        return 0;
    }
    return is_short_row(grid, row) ? grid.columns - 1 : grid.columns;
}

bool hex_is_valid(HexGrid grid, HexCell cell)
{
    return cell.row >= 0 && cell.row < grid.rows && cell.column >= 0 &&
           cell.column < hex_row_length(grid, cell.row);
}

Vec2 hex_center(HexGrid grid, HexCell cell)
{
    const float inset = is_short_row(grid, cell.row) ? 1.0f : 0.5f;
    const Vec2 diameters = {inset + (float)cell.column, 0.5f + (float)cell.row * HEX_ROW_PITCH};
    return vec2_add(grid.origin, vec2_scale(diameters, grid.diameter));
}

int hex_index(HexGrid grid, HexCell cell)
{
    assert(hex_is_valid(grid, cell) && "this cell is not in the grid"); /* GCOVR_EXCL_BR_LINE */
    return cell.row * grid.columns + cell.column;
}

/* At the ends of int, it gives -1, which is in no grid either. */
static int stepped(int place, int step)
{
    const int64_t next = (int64_t)place + step;
    return next < 0 || next > INT_MAX ? -1 : (int)next;
}

HexNeighbors hex_neighbors(HexGrid grid, HexCell cell)
{
    /* Two cells touch it from above and two from below. This is the step to the left one. */
    const int left = is_short_row(grid, cell.row) ? 0 : -1;
    const HexCell steps[HEX_SIDES] = {
        {-1, left}, {-1, left + 1}, {0, -1}, {0, 1}, {1, left}, {1, left + 1},
    };
    HexNeighbors neighbors = {0};
    for (int side = 0; side < HEX_SIDES; side++) {
        const HexCell next = {stepped(cell.row, steps[side].row),
                              stepped(cell.column, steps[side].column)};
        if (hex_is_valid(grid, next)) {
            neighbors.cells[neighbors.count++] = next;
        }
    }
    return neighbors;
}

bool hex_can_hold(HexGrid grid, const uint8_t *contents, HexCell cell)
{
    if (contents[hex_index(grid, cell)] != 0) {
        return false;
    }
    const HexNeighbors neighbors = hex_neighbors(grid, cell);
    for (int i = 0; i < neighbors.count; i++) {
        if (contents[hex_index(grid, neighbors.cells[i])] != 0) {
            return true;
        }
    }
    return cell.row == 0;
}

/* (a - from)^2 - (b - from)^2, in a form that a far-off `from` does not round away. */
static double squares_differ_by(double a, double b, double from)
{
    return (a - b) * ((a - from) + (b - from));
}

static bool is_nearer(Vec2 a, Vec2 b, Vec2 from)
{
    const float distance = vec2_distance(from, a);
    if (distance < FAR_PIXELS) {
        return distance < vec2_distance(from, b);
    }
    const double across = squares_differ_by((double)a.x, (double)b.x, (double)from.x);
    const double down = squares_differ_by((double)a.y, (double)b.y, (double)from.y);
    return across + down < 0.0;
}

/* Lecture 3 leaves a ball wherever its nudge ends, so the balls drift off any grid. */
HexSearch hex_nearest_free(HexGrid grid, const uint8_t *contents, Vec2 position)
{
    HexSearch nearest = {.found = false};
    if (grid.columns <= 0 || !vec2_is_finite(position)) {
        return nearest;
    }
    Vec2 best = {0};
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < hex_row_length(grid, row); column++) {
            const HexCell cell = {row, column};
            const Vec2 center = hex_center(grid, cell);
            const bool is_better = !nearest.found || is_nearer(center, best, position);
            if (is_better && vec2_is_finite(center) && hex_can_hold(grid, contents, cell)) {
                nearest = (HexSearch){.found = true, .cell = cell};
                best = center;
            }
        }
    }
    return nearest;
}
