#include "games/bread/level.h"

Box layout_cell_box(int cell)
{
    return (Box){FIELD_LEFT + cell % LAYOUT_COLUMNS * CELL_WIDTH,
                 LAYOUT_TOP + cell / LAYOUT_COLUMNS * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
}

bool layout_has_tomato(const Layout *layout, int cell)
{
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
