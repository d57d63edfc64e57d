#include "games/bread/treat_format.h"

#include <string.h>

#include "formats/letters.h"

#define TOO_MANY_ROWS "[drops] has more rows than [layout]"

static const Alphabet TREATS = {TREAT_LETTERS, "drop"};

bool treats_read_row(void *target, const Entry *entry)
{
    BreadLevel *const level = target;
    if (!entry_is(entry, "row")) {
        return entry_unknown(entry);
    }
    if (level->treats.row_count == LAYOUT_ROWS) {
        return entry_refuse(entry, TOO_MANY_ROWS);
    }
    const int row = level->treats.row_count++;
    const int first = row * LAYOUT_COLUMNS;
    return letters_read_row(entry, TREATS, row, &level->treats.cells[first], level->layout.columns);
}

bool treats_check(const BreadLevel *level, Flaw *flaw)
{
    const TreatPlan *const plan = &level->treats;
    if (plan->row_count > level->row_count) {
        return flaw_set(flaw, (LevelPart){"drops", .index = level->row_count}, TOO_MANY_ROWS);
    }
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const int row = cell / LAYOUT_COLUMNS;
        const int column = cell % LAYOUT_COLUMNS;
        const bool is_used = row < plan->row_count && column < level->layout.columns;
        if (plan->cells[cell] > (is_used ? TREAT_KIND_COUNT - 1 : TREAT_NONE)) {
            return flaw_set(flaw, (LevelPart){"drops", .index = row},
                            "row %d cannot hold the drop at place %d", row + 1, column + 1);
        }
    }
    const char stranger = plan->introduced[strspn(plan->introduced, TREAT_LETTERS)];
    return stranger == '\0' || flaw_set(flaw, (LevelPart){"level", .key = "new drops"},
                                        "`new drops` must be letters from %s", &TREAT_LETTERS[1]);
}

void treats_write(const BreadLevel *level, TextBuffer *file)
{
    const TreatPlan *const plan = &level->treats;
    if (plan->row_count > 0) {
        text_printf(file, "\n[drops]\n");
    }
    for (int first = 0; first < plan->row_count * LAYOUT_COLUMNS; first += LAYOUT_COLUMNS) {
        text_printf(file, "row =");
        letters_write(TREATS, &plan->cells[first], level->layout.columns, file);
    }
}
