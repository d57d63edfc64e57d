#include "games/bubbles/solution.h"

#include "core/rng.h"
#include "games/bubbles/shot.h"

static const int WIDEST_DEGREES = 70;
static const int STEADY_AIMS = 3; /* whole degrees in a row that must reach the same cell */

/* For each bubble taken. A shot that only sticks is worth 1 for each bubble of its group. */
static const int WORTH_OF_TAKING = 10;

/* The first attempt always takes the best shot that it sees. The others add up to WHIM to the worth
 * of each, and so stumble on shots that pay later. */
static const int ATTEMPTS = 6;
static const int WHIM = 35;

/* How one attempt strays from the obvious. */
typedef struct {
    Rng rng;
    int most;
} Whim;

typedef struct {
    Move move;
    Board after;
    int worth; /* 0 if there is no move */
} Choice;

static int worth_of_landing(const Board *after, HexCell cell, const Harvest *harvest)
{
    const int taken = harvest->popped.count + harvest->fallen.count;
    return taken > 0 ? WORTH_OF_TAKING * taken : board_group(after, cell).count;
}

static void try_colors(const Board *board, HexCell cell, float aim_degrees, Whim *whim,
                       Choice *best)
{
    for (int number = 1; number <= BUBBLE_COLORS; number++) {
        const BubbleColor color = (BubbleColor)number;
        if (!board_has_use_for(board, color)) {
            continue;
        }
        Board after = *board;
        const Harvest harvest = board_land(&after, cell, color);
        const int worth =
            worth_of_landing(&after, cell, &harvest) + rng_int(&whim->rng, 0, whim->most);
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

static Choice best_choice(const Board *board, Whim *whim)
{
    Choice best = {0};
    HexCell last = {0};
    int run = 0;
    for (int degrees = -WIDEST_DEGREES; degrees <= WIDEST_DEGREES; degrees++) {
        const Shot shot = shot_trace(board, shot_launcher(board), (float)degrees);
        const HexCell cell = shot.cell;
        run = board_is_same_cell(cell, last) ? run + 1 : 1;
        run = touches_peg(&shot) ? 0 : run;
        last = cell;
        if (run == STEADY_AIMS && board_can_hold(board, cell)) {
            const int middle = degrees - STEADY_AIMS / 2;
            try_colors(board, cell, (float)middle, whim, &best);
        }
    }
    return best;
}

static Solution attempt(Board board, int drop_shots, int most_shots, Whim whim)
{
    Solution solution = {0};
    while (solution.count < most_shots && board_rows_to_spare(&board) >= 0) {
        const Choice choice = best_choice(&board, &whim);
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

Solution solution_find(Board board, int drop_shots)
{
    Solution best = attempt(board, drop_shots, MAX_SOLUTION_SHOTS, (Whim){rng_from_seed(0), 0});
    for (int i = 1; i < ATTEMPTS && best.count > 0; i++) {
        const Solution shorter =
            attempt(board, drop_shots, best.count - 1, (Whim){rng_from_seed((uint32_t)i), WHIM});
        if (shorter.count > 0) {
            best = shorter;
        }
    }
    return best;
}
