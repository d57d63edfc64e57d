/* A set may start with `Version: 1.00`. Each level is `Level:`, its author, its title, `Bricks:`,
 * 18 rows of 14 letters, `Bonus:` and 18 more rows. */
#include "games/bread/importer.h"

#include "core/array.h"
#include "core/scalar.h"
#include "games/bread/level.h"
#include "games/bread/shut_in.h"

enum {
    PIECES_FOR_A_RIPE_ONE = 4,
    SET_COLUMNS = 14,
    SET_ROWS = 18,
    HITS_FOR_A_BURST = 70, /* a layout gets one more burst for each so many hits that it needs */
};

_Static_assert(SET_COLUMNS <= (int)LAYOUT_COLUMNS && SET_ROWS <= (int)LAYOUT_ROWS, "it must fit");

/* One of a level's two grids. Each of their letters stands over the nearest thing that we have. */
typedef struct {
    const char *heading, *noun;
    struct {
        const char *theirs, *ours;
    } letters;
    const char *alphabet;
} SetGrid;

static const SetGrid BRICKS = {
    .heading = "Bricks:",
    .noun = "brick",
    .letters = {".defghijkabcvxyz*!E#@", /* theirs */
                ".deghfikot234abc*!X%@"},
    .alphabet = PIECE_LETTERS,
};

static const SetGrid BONUSES = {
    .heading = "Bonus:",
    .noun = "bonus",
    .letters = {".012345g+-sfp~bm*W><clwdj?!&}{", /* theirs */
                ".112233gbkjipkctxwfhzlndm?r+ma"},
    .alphabet = TREAT_LETTERS,
};

static const char LEVEL_HEADING[] = "Level:";

static bool find_level(SetLines *lines)
{
    set_lines_skip_blanks(lines);
    if (set_line_starts_with(lines, "Version:")) {
        set_lines_next(lines);
        set_lines_skip_blanks(lines);
    }
    return !lines->is_over;
}

static bool recognises(SetLines lines)
{
    return find_level(&lines) && set_line_is(&lines, LEVEL_HEADING);
}

static bool is_at_heading(const SetLines *lines)
{
    return set_line_is(lines, LEVEL_HEADING) || set_line_is(lines, BRICKS.heading) ||
           set_line_is(lines, BONUSES.heading);
}

static bool read_heading(SetLines *lines, const char *heading, Problem *problem)
{
    set_lines_skip_blanks(lines);
    if (!set_line_is(lines, heading)) {
        return problem_set(problem, lines->number, "`%s` should come here", heading);
    }
    set_lines_next(lines);
    return true;
}

/* Either may be blank, so they are known by their places if there are just two lines. */
static void read_author_and_title(SetLines *lines, char *author, char *title)
{
    SetLines third = *lines;
    set_lines_next(&third);
    set_lines_next(&third);
    const bool are_in_place = set_line_is(&third, BRICKS.heading);
    char *const texts[] = {author, title};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (!are_in_place) {
            set_lines_skip_blanks(lines);
        }
        if (are_in_place || !is_at_heading(lines)) {
            set_text_copy(texts[i], TITLE_SIZE, lines->line);
            set_lines_next(lines);
        }
    }
}

/* Some sets have longer rows, of which LBreakout too reads only the start. */
static bool read_row(const SetLines *lines, const SetGrid *grid, uint8_t *cells, Problem *problem)
{
    if (lines->line.size < SET_COLUMNS) {
        return problem_set(problem, lines->number, "a row needs %d cells, but this has %d",
                           SET_COLUMNS, (int)lines->line.size);
    }
    for (int column = 0; column < SET_COLUMNS; column++) {
        const char letter = lines->line.bytes[column];
        const int known = set_letter_find(grid->letters.theirs, letter);
        if (known < 0) {
            return problem_set(problem, lines->number, "unknown %s '%c' at place %d", grid->noun,
                               letter >= ' ' && letter <= '~' ? letter : '?', column + 1);
        }
        cells[column] = (uint8_t)set_letter_find(grid->alphabet, grid->letters.ours[known]);
    }
    return true;
}

static bool read_grid(SetLines *lines, const SetGrid *grid, uint8_t *cells, Problem *problem)
{
    if (!read_heading(lines, grid->heading, problem)) {
        return false;
    }
    for (int row = 0; row < SET_ROWS; row++) {
        set_lines_skip_blanks(lines);
        if (lines->is_over || is_at_heading(lines)) {
            return problem_set(problem, lines->number, "`%s` needs %d rows, but has %d",
                               grid->heading, SET_ROWS, row);
        }
        const int first = row * LAYOUT_COLUMNS;
        if (!read_row(lines, grid, &cells[first], problem)) {
            return false;
        }
        set_lines_next(lines);
    }
    return true;
}

/* Leaves off the empty rows at the bottom, so that the pieces are as tall as they can be. */
static void fit_grid(BreadLevel *level)
{
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (level->layout.cells[cell] == CELL_EMPTY) {
            level->treats.cells[cell] = TREAT_NONE;
        } else {
            level->row_count = cell / LAYOUT_COLUMNS + 1;
        }
        if (level->treats.cells[cell] != TREAT_NONE) {
            level->treats.row_count = level->row_count;
        }
    }
    level->layout.columns = SET_COLUMNS;
    level->layout.rows = max_int(level->row_count, USUAL_ROWS);
}

/* Their ball passes along a gap one row high, where the cheese may not fit. If the level relies on
 * that, its walls become crackers, which toasted cheese can break through. */
static void soften_tight_walls(Layout *layout)
{
    if (layout_find_shut_in(layout).count == 0 || layout_find_sealed(layout).count > 0) {
        return;
    }
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (layout->cells[cell] == CELL_CROCKERY) {
            layout->cells[cell] = CELL_CRACKER;
        }
    }
}

/* Some of their levels are a puzzle round one brick, which must not be ripe from the start. Others
 * need ten times the hits of ours, and would outlast anyone's three lives. */
static void set_ripening(BreadLevel *level)
{
    const Layout *const layout = &level->layout;
    int hits = 0;
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        hits += layout_piece(layout, cell)->hits;
    }
    level->ripe = min_int(layout_count_tomatoes(layout) / PIECES_FOR_A_RIPE_ONE, RIPE_TOMATOES);
    level->bursts = min_int(1 + hits / HITS_FOR_A_BURST, MOST_BURSTS);
}

static bool read_level(SetLines *lines, void *target, char author[TITLE_SIZE], Problem *problem)
{
    BreadLevel *const level = target;
    if (read_heading(lines, LEVEL_HEADING, problem)) {
        read_author_and_title(lines, author, level->head.name);
        if (read_grid(lines, &BRICKS, level->layout.cells, problem) &&
            read_grid(lines, &BONUSES, level->treats.cells, problem)) {
            fit_grid(level);
            soften_tight_walls(&level->layout);
            set_ripening(level);
            return true;
        }
    }
    while (!lines->is_over && !set_line_is(lines, LEVEL_HEADING)) {
        set_lines_next(lines);
    }
    return false;
}

static const SetFolder FOLDERS[] = {
    {.path = "/usr/share/games/lbreakouthd/levels"},
    {.path = "/usr/share/lbreakouthd/levels"},
    {.path = "/usr/local/share/lbreakouthd/levels"},
    {.path = ".lbreakouthd/levels", .is_in_home = true},
    {.path = "/usr/share/games/lbreakout2/levels"},
    {.path = "/usr/share/lbreakout2/levels"},
    {.path = "/usr/local/share/lbreakout2/levels"},
    {.path = ".lgames/lbreakout2-levels", .is_in_home = true},
    {.path = "C:/Program Files (x86)/lbreakout2/levels"},
};

const Importer BREAD_IMPORTER = {
    .origin = "LBreakout",
    .folders = FOLDERS,
    .folder_count = COUNT_OF(FOLDERS),
    .recognises = recognises,
    .find_level = find_level,
    .read_level = read_level,
};
