#include "games/bubbles/level.h"

#include <ctype.h>
#include <string.h>

#include "core/array.h"
#include "formats/level_file.h"

static const int FORMAT = 1;
static const int MAX_SHOTS = 999;
static const char LETTERS[] = ".roygbpwk"; /* in the order of BubbleColor */
static const Section SECTIONS[] = {{"level", SECTION_SINGLE}, {"board", SECTION_LIST}};

typedef struct {
    BubblesLevel *level;
    int row_count;
    int row_lines[MAX_PUZZLE_ROWS];
    int deal_line;
} Reading;

typedef struct {
    BubbleColor colors[MAX_LINE_SIZE];
    int count;
} Letters;

static bool read_letters(const Entry *entry, Letters *letters)
{
    char value[MAX_LINE_SIZE];
    entry_bare_value(entry, value);
    for (const char *at = value; *at != '\0'; at++) {
        const unsigned char letter = (unsigned char)*at;
        if (isspace(letter)) {
            continue;
        }
        const char *const found = strchr(LETTERS, tolower(letter));
        if (found == NULL) {
            return entry_refuse(entry,
                                "unknown colour '%c' at place %d; the colours are r o y g b p w k",
                                isprint(letter) ? letter : '?', letters->count + 1);
        }
        letters->colors[letters->count++] = (BubbleColor)(found - LETTERS);
    }
    return true;
}

static bool read_row(Reading *reading, const Entry *entry)
{
    Board *const board = &reading->level->board;
    const int row = reading->row_count;
    if (row == MAX_PUZZLE_ROWS) {
        return entry_refuse(entry, "a board has at most %d rows", MAX_PUZZLE_ROWS);
    }
    Letters letters = {0};
    if (!read_letters(entry, &letters)) {
        return false;
    }
    const int length = hex_row_length(board_grid(board), row);
    if (letters.count != length) {
        return entry_refuse(entry, "row %d needs %d cells, but has %d", row + 1, length,
                            letters.count);
    }
    for (int column = 0; column < length; column++) {
        board_set(board, (HexCell){row, column}, letters.colors[column]);
    }
    reading->row_lines[reading->row_count++] = entry->line;
    return true;
}

static bool read_deal(Reading *reading, const Entry *entry)
{
    Letters letters = {0};
    if (!read_letters(entry, &letters)) {
        return false;
    }
    const size_t count = (size_t)letters.count;
    if (count == 0 || count > MAX_DEALT_BUBBLES || memchr(letters.colors, 0, count) != NULL) {
        return entry_refuse(entry, "deal must be 1 to %d colours, with no gaps", MAX_DEALT_BUBBLES);
    }
    memcpy(reading->level->deal, letters.colors, count);
    reading->level->deal_count = letters.count;
    reading->deal_line = entry->line;
    return true;
}

static bool read_entry(void *target, const Entry *entry)
{
    Reading *const reading = target;
    BubblesLevel *const level = reading->level;
    if (entry_in(entry, "board")) {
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
    if (entry_is(entry, "seed")) {
        return entry_seed(entry, &level->seed);
    }
    if (entry_is(entry, "drop")) {
        return entry_int(entry, 1, MAX_SHOTS, &level->drop_shots);
    }
    if (entry_is(entry, "par")) {
        return entry_ints(entry, 1, MAX_SHOTS, level->par, COUNT_OF(level->par)) &&
               (level->par[0] <= level->par[1] ||
                entry_refuse(entry,
                             "par is the shots for three stars, then as many or more for two"));
    }
    return entry_is(entry, "deal") ? read_deal(reading, entry) : entry_unknown(entry);
}

static bool check_board(const Reading *reading, Problem *problem)
{
    const BubblesLevel *const level = reading->level;
    if (board_bubbles(&level->board).count == 0) {
        return problem_set(problem, 0, "a level needs a [board] with some bubbles");
    }
    const Cluster loose = board_loose(&level->board);
    if (loose.count > 0) {
        return problem_set(problem, reading->row_lines[loose.cells[0].row],
                           "the bubble at place %d is floating; nothing joins it to the ceiling",
                           loose.cells[0].column + 1);
    }
    for (int i = 0; i < level->deal_count; i++) {
        if (memchr(level->board.colors, level->deal[i], BOARD_CELLS) == NULL) {
            return problem_set(problem, reading->deal_line,
                               "deal has '%c', which is not on the board", LETTERS[level->deal[i]]);
        }
    }
    return true;
}

bool bubbles_level_read(Text file, BubblesLevel *level, Problem *problem)
{
    *level = (BubblesLevel){
        .name = "Untitled", .seed = 1, .par = {20, 30}, .drop_shots = USUAL_DROP_SHOTS};
    Reading reading = {.level = level};
    return level_file_read(file, SECTIONS, COUNT_OF(SECTIONS), read_entry, &reading, problem) &&
           check_board(&reading, problem);
}
