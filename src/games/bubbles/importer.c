/* A set has no heading, and blank lines part its levels. Each is up to ten rows, of 8 and 7 cells
 * in turn: `-` for none, or a colour from 0 to 7. */
#include "games/bubbles/importer.h"

#include <stdio.h>
#include <string.h>

#include "core/array.h"
#include "games/bubbles/level.h"

/* Each of their letters stands over ours for the same colour. */
static const char THEIR_CELLS[] = "-01234567";
static const char OUR_BUBBLES[] = ".kwbgypro";

enum {
    SHOTS_BETWEEN_DROPS = 12, /* theirs is 9, but their well is a row deeper */
    SPARE_SHOTS = 2,
    FEWEST_CELLS_RECOGNISED = 6, /* so that a set with a slip in its first row is still one */
};

static bool is_gap(char letter)
{
    return letter == ' ' || letter == '\t';
}

static bool find_level(SetLines *lines)
{
    set_lines_skip_blanks(lines);
    return !lines->is_over;
}

static bool recognises(SetLines lines)
{
    find_level(&lines);
    const Text row = lines.line;
    int cells = 0;
    for (size_t i = 0; i < row.size; i++) {
        if (i > 0 && !is_gap(row.bytes[i]) && !is_gap(row.bytes[i - 1])) {
            return false;
        }
        cells += set_letter_find(THEIR_CELLS, row.bytes[i]) >= 0;
    }
    const bool is_our_comment =
        set_line_starts_with(&lines, "#") || set_line_starts_with(&lines, ";");
    return cells >= FEWEST_CELLS_RECOGNISED && !is_our_comment;
}

static bool read_row(const SetLines *lines, int row, Board *board, Problem *problem)
{
    if (row == MAX_PUZZLE_ROWS) {
        return problem_set(problem, lines->number,
                           "a level has at most %d rows; a blank line starts the next",
                           MAX_PUZZLE_ROWS);
    }
    const int length = hex_row_length(board_grid(board), row);
    int count = 0;
    for (size_t i = 0; i < lines->line.size; i++) {
        const char letter = lines->line.bytes[i];
        const int known = set_letter_find(THEIR_CELLS, letter);
        if (known < 0 && !is_gap(letter)) {
            return problem_set(problem, lines->number, "place %d must be - or a colour from 0 to 7",
                               count + 1);
        }
        if (known >= 0 && count < length) {
            board_set(board, (HexCell){.row = row, .column = count},
                      bubbles_color_of(OUR_BUBBLES[known]));
        }
        count += known >= 0;
    }
    return count == length ||
           problem_set(problem, lines->number, "row %d needs %d cells, but has %d", row + 1, length,
                       count);
}

/* Their editor saves bubbles that hang from nothing, which our boards never have. */
static void leave_out_floaters(Board *board, LevelHead *head)
{
    const Cluster loose = board_loose(board);
    board_take_away(board, &loose);
    if (loose.count > 0) {
        snprintf(head->hint, sizeof head->hint, "%d floating %s left out.", loose.count,
                 loose.count == 1 ? "bubble was" : "bubbles were");
    }
}

static int count_patches(Board board)
{
    int count = 0;
    for (Cluster left = board_bubbles(&board); left.count > 0; left = board_bubbles(&board)) {
        const Cluster patch = board_group(&board, left.cells[0]);
        board_take_away(&board, &patch);
        count++;
    }
    return count;
}

/* Their levels have no par. The skilled bot takes about a shot for each patch of one colour. */
static void set_par(BubblesLevel *level, const Board *board)
{
    level->par[0] = count_patches(*board) + SPARE_SHOTS;
    level->par[1] = level->par[0] * 3 / 2;
}

static bool read_level(SetLines *lines, void *target, char author[TITLE_SIZE], Problem *problem)
{
    BubblesLevel *const level = target;
    author[0] = '\0';
    Board board = {0};
    bool read = true;
    for (; lines->line.size > 0; set_lines_next(lines)) {
        read = read && read_row(lines, level->row_count++, &board, problem);
    }
    if (!read) {
        return false;
    }
    leave_out_floaters(&board, &level->head);
    memcpy(level->rows, board.colors, sizeof level->rows);
    level->scoring = SCORING_PLAY;
    level->drop_shots = SHOTS_BETWEEN_DROPS;
    set_par(level, &board);
    return true;
}

static const char OWN_FILE[] = "levels";

static const SetFolder FOLDERS[] = {
    {.path = "/usr/share/games/frozen-bubble/data", .only_file = OWN_FILE},
    {.path = "/usr/share/frozen-bubble/data", .only_file = OWN_FILE},
    {.path = ".frozen-bubble/levels", .is_in_home = true},
};

const Importer BUBBLES_IMPORTER = {
    .origin = "Frozen Bubble",
    .folders = FOLDERS,
    .folder_count = COUNT_OF(FOLDERS),
    .own_file = OWN_FILE,
    .own_author = "Guillaume Cottenceau and others",
    .recognises = recognises,
    .find_level = find_level,
    .read_level = read_level,
};
