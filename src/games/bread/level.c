#include "games/bread/level.h"

#include <assert.h>

Box layout_cell_box(int cell)
{
    return (Box){FIELD_LEFT + cell % LAYOUT_COLUMNS * CELL_WIDTH,
                 LAYOUT_TOP + cell / LAYOUT_COLUMNS * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
}

bool layout_has_tomato(const Layout *layout, int cell)
{
    assert(cell >= 0 && cell < LAYOUT_CELLS && "this cell is off the layout");
    return layout->cells[cell] != CELL_EMPTY && layout->cells[cell] != CELL_CROCKERY;
}

int layout_count_tomatoes(const Layout *layout)
{
    int count = 0;
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        count += layout_has_tomato(layout, cell);
    }
    return count;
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

int layout_find_shut_in(const Layout *layout)
{
    bool reached[LAYOUT_CELLS] = {false};
    find_reachable(layout, reached);
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (layout_has_tomato(layout, cell) && !reached[cell]) {
            return cell;
        }
    }
    return -1;
}
