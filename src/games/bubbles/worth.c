#include "games/bubbles/worth.h"

const Taste PLAIN_TASTE = {
    .pop = 10.0f, .fall = 14.0f, .pair = 12.0f, .spare_row = 4.0f, .bounce = -1.0f};
const Taste SHREWD_TASTE = {.pop = 10.0f,
                            .fall = 14.0f,
                            .pair = 4.0f,
                            .spare_row = 6.0f,
                            .bounce = -1.0f,
                            .tidiness = 6.0f,
                            .foresight = 0.6f};

static const float WORTH_OF_GAME = 1000.0f;
static const int MODEST_CUT = 4;

static float worth_of_harvest(const Taste *taste, const Harvest *harvest)
{
    const int over_modest = min_int(harvest->fallen.count - MODEST_CUT, MODEST_CUT);
    const float each_fall = taste->fall + taste->greed * (float)over_modest;
    return taste->pop * (float)harvest->popped.count + each_fall * (float)harvest->fallen.count;
}

/* Whether a bubble of this colour has a match beside it, or a special that might help it. */
static bool has_company(const Board *board, HexCell cell, BubbleColor color)
{
    const HexNeighbors around = hex_neighbors(board_grid(board), cell);
    for (int side = 0; side < around.count; side++) {
        const BubbleColor other = bubble_thawed(board_color(board, around.cells[side]));
        if (other == color ||
            (other != NO_BUBBLE && !bubble_is_plain(other) && !bubble_traits(other)->is_lasting)) {
            return true;
        }
    }
    return false;
}

/* A bubble costs an extra shot if it is alone, and another if it is under ice. */
static int count_awkward(const Board *board)
{
    const Cluster all = board_bubbles(board);
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        const BubbleColor seen = board_color(board, all.cells[i]);
        const BubbleColor color = bubble_thawed(seen);
        count += seen != color;
        count += bubble_is_plain(color) && !has_company(board, all.cells[i], color);
    }
    return count;
}

/* The free cells beside bubbles that a shot seems able to reach, by climbing through free cells.
 * It is a glance, like a player's: far cheaper than tracing every aim, and sometimes wrong. */
static Cluster open_cells(const Board *board)
{
    const HexGrid grid = board_grid(board);
    const int lowest = BOARD_SAFE_ROWS - board->drops - board_rows_to_spare(board);
    const int first_row = min_int(lowest, BOARD_ROWS - 1);
    bool is_open[BOARD_ROWS][BOARD_COLUMNS] = {{false}};
    Cluster open = {0};
    for (int row = first_row; row >= 0; row--) {
        for (int column = 0; column < hex_row_length(grid, row); column++) {
            const HexCell cell = {row, column};
            if (board_color(board, cell) != NO_BUBBLE) {
                continue;
            }
            const HexNeighbors around = hex_neighbors(grid, cell);
            bool is_reached = row == first_row;
            bool is_beside_bubble = false;
            for (int side = 0; side < around.count; side++) {
                const HexCell other = around.cells[side];
                is_reached |= other.row > row && is_open[other.row][other.column];
                is_beside_bubble |= bubble_is_sticky(board_color(board, other));
            }
            is_open[row][column] = is_reached;
            if (is_reached && is_beside_bubble) {
                open.cells[open.count++] = cell;
            }
        }
    }
    return open;
}

static float best_follow_up(const Board *board, const Taste *taste, BubbleColor color)
{
    const Cluster open = open_cells(board);
    float best = 0.0f;
    for (int i = 0; i < open.count; i++) {
        if (bubble_is_plain(color) && !has_company(board, open.cells[i], color)) {
            continue;
        }
        Board after = *board;
        const Harvest harvest = board_land(&after, open.cells[i], color);
        if (harvest.popped.count > 0) {
            const bool clears = board_is_clear(&after);
            best = max_float(best, clears ? WORTH_OF_GAME : worth_of_harvest(taste, &harvest));
        }
    }
    return best;
}

static float worth_of_outlook(const Board *board, const Taste *taste, BubbleColor second)
{
    float worth = 0.0f;
    if (taste->tidiness > 0.0f) {
        worth -= taste->tidiness * (float)count_awkward(board);
    }
    if (taste->foresight > 0.0f && second != NO_BUBBLE) {
        worth += taste->foresight * best_follow_up(board, taste, second);
    }
    return worth;
}

float worth_of(const Well *well, const Taste *taste, HexCell cell, BubbleColor first,
               BubbleColor second)
{
    if (first == NO_BUBBLE) {
        return -2.0f * WORTH_OF_GAME;
    }
    Board board = well->board;
    const Harvest harvest = board_land(&board, cell, first);
    if (board_is_clear(&board)) {
        return WORTH_OF_GAME;
    }
    const int spare = board_rows_to_spare(&board) - (well->shots_to_drop == 1);
    const float safety = spare < 0 ? -WORTH_OF_GAME : taste->spare_row * (float)spare;
    const float outlook = worth_of_outlook(&board, taste, second);
    if (harvest.popped.count > 0) {
        return safety + worth_of_harvest(taste, &harvest) + outlook;
    }
    const bool has_stuck = board_color(&board, cell) != NO_BUBBLE;
    const int joined = has_stuck ? board_group(&board, cell).count - 1 : 0;
    return safety + taste->pair * (float)joined - (float)cell.row + outlook;
}
