/* Reading a layout from INI text. docs/levels.md describes the format. */
#include "games/bread/level.h"

#include <ctype.h>
#include <string.h>

#include "core/array.h"
#include "formats/level_file.h"

static const int FORMAT = 1;
static const char LETTERS[] = ".t23x"; /* in the order of the cells' values */
static const Section SECTIONS[] = {{"level", SECTION_SINGLE}, {"layout", SECTION_LIST}};

typedef struct {
    BreadLevel *level;
    int row_count;
    int row_lines[LAYOUT_ROWS];
} Reading;

static bool read_row(Reading *reading, const Entry *entry)
{
    const int row = reading->row_count;
    if (row == LAYOUT_ROWS) {
        return entry_refuse(entry, "a layout has at most %d rows", LAYOUT_ROWS);
    }
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    int count = 0;
    for (const char *at = value; *at != '\0'; at++) {
        const unsigned char letter = (unsigned char)*at;
        if (isspace(letter)) {
            continue;
        }
        const char *const found = strchr(LETTERS, tolower(letter));
        if (found == NULL) {
            return entry_refuse(entry, "unknown cell '%c' at place %d; the cells are . t 2 3 X",
                                isprint(letter) ? letter : '?', count + 1);
        }
        if (count < LAYOUT_COLUMNS) {
            reading->level->layout.cells[row * LAYOUT_COLUMNS + count] = (uint8_t)(found - LETTERS);
        }
        count++;
    }
    if (count != LAYOUT_COLUMNS) {
        return entry_refuse(entry, "row %d needs %d cells, but has %d", row + 1, LAYOUT_COLUMNS,
                            count);
    }
    reading->row_lines[reading->row_count++] = entry->line;
    return true;
}

static bool read_entry(void *target, const Entry *entry)
{
    Reading *const reading = target;
    BreadLevel *const level = reading->level;
    if (entry_in(entry, "layout")) {
        return entry_is(entry, "row") ? read_row(reading, entry) : entry_unknown(entry);
    }
    if (entry_is(entry, "format")) {
        return entry_format(entry, FORMAT);
    }
    if (entry_is(entry, "name")) {
        return entry_text(entry, level->name, sizeof level->name);
    }
    if (entry_is(entry, "hint")) {
        return entry_text(entry, level->hint, sizeof level->hint);
    }
    if (entry_is(entry, "speed")) {
        return entry_floats(entry, CHEESE_SLOWEST_SPEED, CHEESE_FASTEST_SPEED, &level->speed, 1);
    }
    return entry_is(entry, "seed") ? entry_seed(entry, &level->seed) : entry_unknown(entry);
}

/* Spreads up from the open ground. The lane above the top row joins all of that row's cells. */
static void find_reachable(const Layout *layout, bool reached[LAYOUT_CELLS])
{
    bool lane_reached = false;
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int cell = LAYOUT_CELLS - 1; cell >= 0; cell--) {
            if (reached[cell] || layout->cells[cell] == CELL_CROCKERY) {
                continue;
            }
            const int row = cell / LAYOUT_COLUMNS;
            const int column = cell % LAYOUT_COLUMNS;
            const bool from_below = row == LAYOUT_ROWS - 1 || reached[cell + LAYOUT_COLUMNS];
            const bool from_above = row == 0 ? lane_reached : reached[cell - LAYOUT_COLUMNS];
            const bool from_left = column > 0 && reached[cell - 1];
            const bool from_right = column < LAYOUT_COLUMNS - 1 && reached[cell + 1];
            if (from_below || from_above || from_left || from_right) {
                reached[cell] = true;
                lane_reached = lane_reached || row == 0;
                spreading = true;
            }
        }
    }
}

static bool check_layout(const Reading *reading, Problem *problem)
{
    const Layout *const layout = &reading->level->layout;
    if (layout_count_tomatoes(layout) == 0) {
        return problem_set(problem, 0, "a level needs a [layout] with some tomatoes");
    }
    bool reached[LAYOUT_CELLS] = {false};
    find_reachable(layout, reached);
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (layout_has_tomato(layout, cell) && !reached[cell]) {
            return problem_set(
                problem, reading->row_lines[cell / LAYOUT_COLUMNS],
                "the cheese cannot reach the tomato at place %d; crockery shuts it in",
                cell % LAYOUT_COLUMNS + 1);
        }
    }
    return true;
}

bool bread_level_read(Text file, BreadLevel *level, Problem *problem)
{
    *level = (BreadLevel){.name = "Untitled", .seed = 1, .speed = CHEESE_USUAL_SPEED};
    Reading reading = {.level = level};
    return level_file_read(file, SECTIONS, COUNT_OF(SECTIONS), read_entry, &reading, problem) &&
           check_layout(&reading, problem);
}
