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

int board_row_length(int row)
{
    return hex_row_length(board_grid(&(Board){0}), row);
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
        if (bubble_is_sticky(board->colors[i])) {
            all.cells[all.count++] = board_cell_at(i);
        }
    }
    return all;
}

Cluster board_pegs(const Board *board)
{
    Cluster pegs = {0};
    for (int i = 0; i < BOARD_CELLS; i++) {
        if (board->colors[i] == BUBBLE_PEG) {
            pegs.cells[pegs.count++] = board_cell_at(i);
        }
    }
    return pegs;
}

static bool can_pop(BubbleColor color)
{
    return color != NO_BUBBLE && !bubble_traits(color)->is_lasting;
}

bool board_is_clear(const Board *board)
{
    for (int i = 0; i < BOARD_CELLS; i++) {
        if (can_pop(board->colors[i])) {
            return false;
        }
    }
    return true;
}

bool board_has_use_for(const Board *board, BubbleColor color)
{
    if (!bubble_is_plain(color)) {
        return color != NO_BUBBLE;
    }
    return memchr(board->colors, color, BOARD_CELLS) != NULL ||
           memchr(board->colors, color + BUBBLE_COLORS, BOARD_CELLS) != NULL;
}

static HexNeighbors neighbors_of(const Board *board, HexCell cell)
{
    return hex_neighbors(board_grid(board), cell);
}

bool board_can_hold(const Board *board, HexCell cell)
{
    const HexNeighbors around = neighbors_of(board, cell);
    for (int side = 0; side < around.count; side++) {
        if (bubble_is_sticky(board_color(board, around.cells[side]))) {
            return true;
        }
    }
    return cell.row == 0;
}

static bool matches(BubbleColor color, BubbleColor wanted)
{
    return wanted == ANY_COLOR ? bubble_is_sticky(color)
                               : color == wanted || color == BUBBLE_RAINBOW;
}

/* A flood fill. The cluster is its own queue, and `reached` keeps a cell from joining twice. */
static void spread(const Board *board, BubbleColor wanted, Cluster *cluster,
                   bool reached[BOARD_CELLS])
{
    for (int i = 0; i < cluster->count; i++) {
        reached[index_of(cluster->cells[i])] = true;
    }
    for (int i = 0; i < cluster->count; i++) {
        const HexNeighbors around = neighbors_of(board, cluster->cells[i]);
        for (int side = 0; side < around.count; side++) {
            const HexCell cell = around.cells[side];
            if (matches(board_color(board, cell), wanted) && !reached[index_of(cell)]) {
                reached[index_of(cell)] = true;
                cluster->cells[cluster->count++] = cell;
            }
        }
    }
}

static Cluster group_as(const Board *board, HexCell cell, BubbleColor color)
{
    bool reached[BOARD_CELLS] = {false};
    Cluster group = {.cells = {cell}, .count = 1};
    spread(board, color, &group, reached);
    return group;
}

Cluster board_group(const Board *board, HexCell cell)
{
    return group_as(board, cell, board_color(board, cell));
}

Cluster board_loose(const Board *board)
{
    const Cluster all = board_bubbles(board);
    Cluster held = {0};
    for (int i = 0; i < all.count; i++) {
        if (all.cells[i].row == 0 || board_color(board, all.cells[i]) == BUBBLE_BALLOON) {
            held.cells[held.count++] = all.cells[i];
        }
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

void board_take_away(Board *board, const Cluster *cluster)
{
    for (int i = 0; i < cluster->count; i++) {
        board_set(board, cluster->cells[i], NO_BUBBLE);
    }
}

static void spill_paint(Board *board, HexCell pot, BubbleColor color)
{
    const HexNeighbors around = neighbors_of(board, pot);
    board_set(board, pot, color);
    for (int side = 0; side < around.count; side++) {
        if (bubble_is_plain(board_color(board, around.cells[side]))) {
            board_set(board, around.cells[side], color);
        }
    }
}

void board_place(Board *board, HexCell cell, BubbleColor color)
{
    const HexNeighbors around = neighbors_of(board, cell);
    board_set(board, cell, color);
    for (int side = 0; side < around.count; side++) {
        if (bubble_is_plain(color) && board_color(board, around.cells[side]) == BUBBLE_PAINT) {
            spill_paint(board, around.cells[side], color);
        }
    }
}

static void add_once(Cluster *cluster, HexCell cell)
{
    for (int i = 0; i < cluster->count; i++) {
        if (board_is_same_cell(cluster->cells[i], cell)) {
            return;
        }
    }
    cluster->cells[cluster->count++] = cell;
}

/* A rainbow tries every colour, and so may pop several patches at once. */
static void pop_matches(const Board *board, HexCell shot, Cluster *popped)
{
    for (int color = 1; color <= BUBBLE_COLORS; color++) {
        if (matches(board_color(board, shot), (BubbleColor)color)) {
            const Cluster group = group_as(board, shot, (BubbleColor)color);
            for (int i = 0; group.count >= SMALLEST_MATCH && i < group.count; i++) {
                add_once(popped, group.cells[i]);
            }
        }
    }
}

static void pop_beside(const Board *board, HexCell cell, BubbleColor wanted, Cluster *popped)
{
    const HexNeighbors around = neighbors_of(board, cell);
    for (int side = 0; side < around.count; side++) {
        const BubbleColor color = board_color(board, around.cells[side]);
        if (wanted == ANY_COLOR ? can_pop(color) : color == wanted) {
            add_once(popped, around.cells[side]);
        }
    }
}

static Cluster all_that_pops(const Board *board, HexCell shot)
{
    Cluster popped = {0};
    pop_matches(board, shot, &popped);
    if (board_color(board, shot) == BUBBLE_BOMB) {
        add_once(&popped, shot);
    }
    pop_beside(board, shot, BUBBLE_BOMB, &popped);
    pop_beside(board, shot, BUBBLE_BALLOON, &popped);
    /* The list grows as it is read, which is how one bomb sets off the next. */
    for (int i = 0; i < popped.count; i++) {
        const bool blasts = board_color(board, popped.cells[i]) == BUBBLE_BOMB;
        pop_beside(board, popped.cells[i], blasts ? ANY_COLOR : BUBBLE_BOMB, &popped);
    }
    return popped;
}

static void crack_ice_beside(Board *board, HexCell cell)
{
    const HexNeighbors around = neighbors_of(board, cell);
    for (int side = 0; side < around.count; side++) {
        board_set(board, around.cells[side], bubble_thawed(board_color(board, around.cells[side])));
    }
}

Harvest board_land(Board *board, HexCell cell, BubbleColor color)
{
    if (!board_can_hold(board, cell)) {
        return (Harvest){0};
    }
    board_place(board, cell, color);
    Harvest harvest = {.popped = all_that_pops(board, cell)};
    board_take_away(board, &harvest.popped);
    crack_ice_beside(board, cell);
    for (int i = 0; i < harvest.popped.count; i++) {
        crack_ice_beside(board, harvest.popped.cells[i]);
    }
    if (harvest.popped.count > 0) {
        harvest.fallen = board_loose(board);
        board_take_away(board, &harvest.fallen);
    }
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
        if (bubble_is_sticky(board->colors[i])) {
            return BOARD_SAFE_ROWS - 1 - board->drops - i / BOARD_COLUMNS;
        }
    }
    return BOARD_SAFE_ROWS;
}
