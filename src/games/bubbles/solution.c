#include "games/bubbles/solution.h"

#include "games/bubbles/shot.h"

static const int WIDEST_DEGREES = 70;
static const int STEADY_AIMS = 3; /* whole degrees in a row that must reach the same cell */
static const int WORTH_OF_TAKING =
    10; /* for each bubble; for a shot that sticks, a neighbour is 1 */

typedef struct {
    Move move;
    Board after;
    int worth; /* 0 if there is no move */
} Choice;

static int worth_of(const Board *after, HexCell cell, const Harvest *harvest)
{
    const int taken = harvest->popped.count + harvest->fallen.count;
    return taken > 0 ? WORTH_OF_TAKING * taken : board_group(after, cell).count;
}

static void try_colors(const Board *board, HexCell cell, float aim_degrees, Choice *best)
{
    for (int number = 1; number <= BUBBLE_COLORS; number++) {
        const BubbleColor color = (BubbleColor)number;
        if (!board_has_use_for(board, color)) {
            continue;
        }
        Board after = *board;
        const Harvest harvest = board_land(&after, cell, color);
        const int worth = worth_of(&after, cell, &harvest);
        if (worth > best->worth) {
            *best = (Choice){{color, aim_degrees}, after, worth};
        }
    }
}

/* A peg magnifies the least change of aim, so no solution relies on one. */
static bool touches_peg(const Shot *shot)
{
    for (int i = 1; i + 1 < shot->point_count; i++) {
        if (shot->bounces[i].is_off_peg) {
            return true;
        }
    }
    return false;
}

static Choice best_choice(const Board *board)
{
    Choice best = {0};
    HexCell last = {0};
    int run = 0;
    for (int degrees = -WIDEST_DEGREES; degrees <= WIDEST_DEGREES; degrees++) {
        const Shot shot = shot_trace(board, shot_launcher(board), (float)degrees);
        const HexCell cell = shot.cell;
        run = cell.row == last.row && cell.column == last.column ? run + 1 : 1;
        run = touches_peg(&shot) ? 0 : run;
        last = cell;
        if (run == STEADY_AIMS && board_can_hold(board, cell)) {
            try_colors(board, cell, (float)(degrees - 1), &best);
        }
    }
    return best;
}

Solution solution_find(Board board, int drop_shots)
{
    Solution solution = {0};
    while (solution.count < MAX_SOLUTION_SHOTS && board_rows_to_spare(&board) >= 0) {
        const Choice choice = best_choice(&board);
        if (choice.worth == 0) {
            break;
        }
        board = choice.after;
        solution.moves[solution.count++] = choice.move;
        if (board_is_clear(&board)) {
            return solution;
        }
        board.drops += solution.count % drop_shots == 0;
    }
    return (Solution){0};
}
