#include "collide/hex.h"

#include <assert.h>

static bool is_short_row(HexGrid grid, int row)
{
    const bool is_odd = row % 2 != 0;
    return is_odd != grid.starts_short;
}

int hex_row_length(HexGrid grid, int row)
{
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

HexNeighbors hex_neighbors(HexGrid grid, HexCell cell)
{
    /* Two cells touch it from above and two from below. This is the left one's column. */
    const int left = is_short_row(grid, cell.row) ? cell.column : cell.column - 1;
    const HexCell around[HEX_SIDES] = {
        {cell.row - 1, left},        {cell.row - 1, left + 1}, {cell.row, cell.column - 1},
        {cell.row, cell.column + 1}, {cell.row + 1, left},     {cell.row + 1, left + 1},
    };
    HexNeighbors neighbors = {0};
    for (int side = 0; side < HEX_SIDES; side++) {
        if (hex_is_valid(grid, around[side])) {
            neighbors.cells[neighbors.count++] = around[side];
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

/* Lecture 3 leaves a ball wherever its nudge ends, so the balls drift off any grid. */
HexSearch hex_nearest_free(HexGrid grid, const uint8_t *contents, Vec2 position)
{
    HexSearch nearest = {.found = false};
    float least = INFINITY;
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < hex_row_length(grid, row); column++) {
            const HexCell cell = {row, column};
            const float distance = vec2_distance(position, hex_center(grid, cell));
            if (distance < least && hex_can_hold(grid, contents, cell)) {
                nearest = (HexSearch){.found = true, .cell = cell};
                least = distance;
            }
        }
    }
    return nearest;
}
