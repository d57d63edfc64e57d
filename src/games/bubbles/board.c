#include "games/bubbles/board.h"

#include <assert.h>
#include <string.h>

static const BubbleColor ANY_COLOR = 0;

static int index_of(HexCell cell)
{
    assert(cell.row >= 0 && cell.row < BOARD_ROWS && cell.column >= 0 &&
           cell.column < BOARD_COLUMNS && "this cell is off the board");
    return cell.row * BOARD_COLUMNS + cell.column;
}

HexGrid board_grid(const Board *board)
{
    return (HexGrid){
        .origin = {(float)board->left, (float)(WELL_TOP + board->drops * CEILING_STEP)},
        .diameter = 2.0f * BUBBLE_RADIUS,
        .columns = BOARD_COLUMNS,
        .rows = BOARD_ROWS,
        .starts_short = board->starts_short};
}

Vec2 board_center(const Board *board, HexCell cell)
{
    return hex_center(board_grid(board), cell);
}

BubbleColor board_color(const Board *board, HexCell cell)
{
    return board->colors[index_of(cell)];
}

void board_set(Board *board, HexCell cell, BubbleColor color)
{
    board->colors[index_of(cell)] = color;
}

Cluster board_bubbles(const Board *board)
{
    Cluster all = {0};
    for (int i = 0; i < BOARD_CELLS; i++) {
        if (board->colors[i] != NO_BUBBLE) {
            all.cells[all.count++] = (HexCell){i / BOARD_COLUMNS, i % BOARD_COLUMNS};
        }
    }
    return all;
}

/* A flood fill. The cluster is its own queue, and `reached` keeps a cell from joining twice. */
static void spread(const Board *board, BubbleColor wanted, Cluster *cluster,
                   bool reached[BOARD_CELLS])
{
    for (int i = 0; i < cluster->count; i++) {
        reached[index_of(cluster->cells[i])] = true;
    }
    for (int i = 0; i < cluster->count; i++) {
        const HexNeighbors around = hex_neighbors(board_grid(board), cluster->cells[i]);
        for (int side = 0; side < around.count; side++) {
            const HexCell cell = around.cells[side];
            const BubbleColor color = board_color(board, cell);
            if (color != NO_BUBBLE && (wanted == ANY_COLOR || color == wanted) &&
                !reached[index_of(cell)]) {
                reached[index_of(cell)] = true;
                cluster->cells[cluster->count++] = cell;
            }
        }
    }
}

Cluster board_group(const Board *board, HexCell cell)
{
    bool reached[BOARD_CELLS] = {false};
    Cluster group = {.cells = {cell}, .count = 1};
    spread(board, board_color(board, cell), &group, reached);
    return group;
}

Cluster board_loose(const Board *board)
{
    const Cluster all = board_bubbles(board);
    Cluster held = {0};
    for (int i = 0; i < all.count && all.cells[i].row == 0; i++) {
        held.cells[held.count++] = all.cells[i];
    }
    bool reached[BOARD_CELLS] = {false};
    spread(board, ANY_COLOR, &held, reached);

    Cluster loose = {0};
    for (int i = 0; i < all.count; i++) {
        if (!reached[index_of(all.cells[i])]) {
            loose.cells[loose.count++] = all.cells[i];
        }
    }
    return loose;
}

static void take_away(Board *board, const Cluster *cluster)
{
    for (int i = 0; i < cluster->count; i++) {
        board_set(board, cluster->cells[i], NO_BUBBLE);
    }
}

Harvest board_land(Board *board, HexCell cell, BubbleColor color)
{
    board_set(board, cell, color);
    Harvest harvest = {.popped = board_group(board, cell)};
    if (harvest.popped.count < SMALLEST_MATCH) {
        return (Harvest){0};
    }
    take_away(board, &harvest.popped);
    harvest.fallen = board_loose(board);
    take_away(board, &harvest.fallen);
    return harvest;
}

void board_push_down(Board *board)
{
    memmove(board->colors + BOARD_COLUMNS, board->colors, BOARD_CELLS - BOARD_COLUMNS);
    memset(board->colors, 0, BOARD_COLUMNS);
    board->starts_short = !board->starts_short;
}

int board_rows_to_spare(const Board *board)
{
    for (int i = BOARD_CELLS - 1; i >= 0; i--) {
        if (board->colors[i] != NO_BUBBLE) {
            return BOARD_SAFE_ROWS - 1 - board->drops - i / BOARD_COLUMNS;
        }
    }
    return BOARD_SAFE_ROWS;
}
