#include "bubbles_solver.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "games/bubbles/bubbles.h"
#include "games/bubbles/stage.h"
#include "games/bubbles/well.h"

enum {
    MOST_TURNS = 40,
    AIM_COUNT = 321,
    LEAST_AIMS_IN_GAP = 2, /* a narrower shot is not fair to ask of a player */
};

static const float POINTER_REACH = 400.0f;

typedef struct {
    Point pointer;
    bool swaps;
} Turn;

/* Some turns from the start, and where they lead. */
typedef struct {
    Well well;
    Turn turns[MOST_TURNS];
    int turn_count;
    int clutter;
} Line;

/* The best lines of one length, in no order. */
typedef struct {
    Line *lines;
    int count, width;
} Beam;

static Point pointer_of(const Board *board, int aim)
{
    const float degrees =
        lerp(-WIDEST_AIM_DEGREES, WIDEST_AIM_DEGREES, (float)aim / (AIM_COUNT - 1));
    return shot_pointer(board, degrees, POINTER_REACH);
}

static int cell_reached(const Board *board, int aim)
{
    const float degrees = shot_aim_at(board, pointer_of(board, aim));
    return hex_index(board_grid(board), shot_trace(board, shot_launcher(board), degrees).cell);
}

/* For each cell that a shot can reach, the middle of the widest run of aims that reach it. */
static int list_pointers(const Board *board, Point pointers[BOARD_CELLS])
{
    int widest[BOARD_CELLS] = {0};
    int middle[BOARD_CELLS] = {0};
    int previous = -1;
    int run = 0;
    for (int aim = 0; aim < AIM_COUNT; aim++) {
        const int cell = cell_reached(board, aim);
        run = cell == previous ? run + 1 : 1;
        previous = cell;
        if (cell >= 0 && run > widest[cell]) {
            widest[cell] = run;
            middle[cell] = aim - run / 2;
        }
    }
    int count = 0;
    for (int cell = 0; cell < BOARD_CELLS; cell++) {
        if (widest[cell] >= LEAST_AIMS_IN_GAP) {
            pointers[count++] = pointer_of(board, middle[cell]);
        }
    }
    return count;
}

static Controls controls_of(Turn turn)
{
    const unsigned swap = turn.swaps ? button_bit(BUTTON_SECOND) : 0;
    return (Controls){
        .pointing = true, .pointer = turn.pointer, .pressed = swap | button_bit(BUTTON_ACTION)};
}

/* Bubbles, counting those of a small group for more: each group needs a shot of its own. */
static int clutter_of(const Board *board)
{
    static const int BUBBLE = 10;
    static const int GROUP = 30;
    const Cluster all = board_bubbles(board);
    int clutter = 0;
    for (int i = 0; i < all.count; i++) {
        clutter += BUBBLE + GROUP / board_group(board, all.cells[i]).count;
    }
    return clutter;
}

static void extend(Line *line, const BubblesLevel *level, Turn turn)
{
    Controls controls = controls_of(turn);
    Events ignored = {0};
    do {
        well_step(&line->well, level, controls, &ignored);
        controls = (Controls){0};
    } while (!well_is_ready(&line->well));
    line->turns[line->turn_count++] = turn;
    line->clutter = clutter_of(&line->well.board);
}

static bool is_same_position(const Well *a, const Well *b)
{
    return a->loaded == b->loaded && a->next == b->next &&
           memcmp(a->board.colors, b->board.colors, sizeof a->board.colors) == 0;
}

static void offer(Beam *beam, const Line *line)
{
    Line *worst = beam->lines;
    for (int i = 0; i < beam->count; i++) {
        if (is_same_position(&beam->lines[i].well, &line->well)) {
            return;
        }
        worst = beam->lines[i].clutter > worst->clutter ? &beam->lines[i] : worst;
    }
    if (beam->count < beam->width) {
        beam->lines[beam->count++] = *line;
    } else if (line->clutter < worst->clutter) {
        *worst = *line;
    }
}

/* Offers every next turn to the beam, unless one clears the board: that is left in `tried`. */
static bool branch(const Line *line, const BubblesLevel *level, Beam *beam, Line *tried)
{
    Point pointers[BOARD_CELLS];
    const int count = list_pointers(&line->well.board, pointers);
    for (int i = 0; i < 2 * count; i++) {
        *tried = *line;
        extend(tried, level, (Turn){pointers[i % count], .swaps = i >= count});
        if (well_is_clear(&tried->well)) {
            return true;
        }
        if (!well_has_lost(&tried->well)) {
            offer(beam, tried);
        }
    }
    return false;
}

static bool search(const Well *start, const BubblesLevel *level, int width, Line *solution)
{
    Line *const lines = memory_new(2 * (size_t)width, sizeof *lines);
    lines[0].well = *start;
    Beam beam = {lines, 1, width};
    bool is_solved = false;
    for (int turn = 1; turn <= MOST_TURNS && !is_solved; turn++) {
        Beam next = {&lines[turn % 2 == 1 ? width : 0], 0, width};
        for (int i = 0; i < beam.count && !is_solved; i++) {
            is_solved = branch(&beam.lines[i], level, &next, solution);
        }
        beam = next;
    }
    free(lines);
    return is_solved;
}

static void play(Playthrough *run, const Line *solution)
{
    const Well *const well = &((const Bubbles *)run->state)->wells[0];
    int turn = 0;
    while (playthrough_status(run).outcome == OUTCOME_PLAYING) {
        Input input = {0};
        if (turn < solution->turn_count && well_is_ready(well)) {
            input.players[0] = controls_of(solution->turns[turn++]);
        }
        playthrough_step(run, input);
    }
}

int bubbles_solve(Playthrough *run, int width)
{
    const BubblesStage *const stage = run->stage.data;
    if (run->game != &BUBBLES_GAME || bubbles_is_match(stage->level)) {
        return 0;
    }
    playthrough_restart(run);
    Line solution;
    if (!search(&((const Bubbles *)run->state)->wells[0], stage->level, width, &solution)) {
        return 0;
    }
    play(run, &solution);
    return solution.turn_count;
}
