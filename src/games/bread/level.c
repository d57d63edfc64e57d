#include "games/bread/level.h"

#include <assert.h>

/* From 8 rows to 18. None is just over the cheese's 28, as it would jam in so tight a gap. */
static const int ROW_HEIGHTS[LAYOUT_ROWS - USUAL_ROWS + 1] = {40, 36, 32, 27, 27, 24,
                                                              23, 21, 20, 19, 18};

Box layout_home_box(const Layout *layout, int cell)
{
    assert(layout->columns > 0 && layout->rows >= USUAL_ROWS && "this layout has no grid");
    const int width = (FIELD_RIGHT - FIELD_LEFT) / layout->columns;
    const int height = ROW_HEIGHTS[layout->rows - USUAL_ROWS];
    const int left = FIELD_MIDDLE - layout->columns * width / 2;
    return (Box){left + cell % LAYOUT_COLUMNS * width, LAYOUT_TOP + cell / LAYOUT_COLUMNS * height,
                 width, height};
}

Box layout_cell_box(const Layout *layout, int cell)
{
    Box box = layout_home_box(layout, cell);
    box.x += layout->crawled[cell];
    return box;
}

bool layout_has_place(const Layout *layout, int column, int row)
{
    return column >= 0 && column < layout->columns && row >= 0 && row < layout->rows;
}

const Piece *layout_piece(const Layout *layout, int cell)
{
    assert(cell >= 0 && cell < LAYOUT_CELLS && "this cell is off the layout");
    return &PIECES[layout->cells[cell]];
}

bool layout_has_tomato(const Layout *layout, int cell)
{
    return layout_piece(layout, cell)->hits > 0;
}

int layout_count_tomatoes(const Layout *layout)
{
    int count = 0;
    for (int cell = 0; cell < layout->rows * LAYOUT_COLUMNS; cell++) {
        count += layout_has_tomato(layout, cell);
    }
    return count;
}
