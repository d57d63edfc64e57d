#include "games/bread/shut_in.h"

enum {
    LANE_ROWS = 2, /* the open lane above the layout, and the ground below, count as this many */
    SEARCH_ROWS = LAYOUT_ROWS + 2 * LANE_ROWS,
};

typedef struct {
    const Layout *layout;
    int cheese_rows;                           /* how many rows the cheese needs to pass along */
    bool visited[SEARCH_ROWS][LAYOUT_COLUMNS]; /* by the top of the cheese */
    bool struck[LAYOUT_CELLS];
} Search;

static bool is_crockery(const Layout *layout, int column, int row)
{
    return layout_has_place(layout, column, row) &&
           layout->cells[row * LAYOUT_COLUMNS + column] == CELL_CROCKERY;
}

static void strike(Search *search, int column, int row)
{
    const int cell = row * LAYOUT_COLUMNS + column;
    if (!layout_has_place(search->layout, column, row) || search->struck[cell]) {
        return;
    }
    search->struck[cell] = true;
    if (layout_piece(search->layout, cell)->explodes) {
        for (int around = 0; around < 9; around++) {
            strike(search, column + around % 3 - 1, row + around / 3 - 1);
        }
    }
}

static bool cheese_fits(const Search *search, int column, int top)
{
    const Layout *const layout = search->layout;
    const int bottom = top + search->cheese_rows - 1;
    return column >= 0 && column < layout->columns && top >= -LANE_ROWS && top <= layout->rows &&
           !is_crockery(layout, column, top) && !is_crockery(layout, column, bottom);
}

static void visit(Search *search, int column, int top)
{
    if (!cheese_fits(search, column, top) || search->visited[top + LANE_ROWS][column]) {
        return;
    }
    search->visited[top + LANE_ROWS][column] = true;
    for (int row = top; row < top + search->cheese_rows; row++) {
        strike(search, column - 1, row);
        strike(search, column, row);
        strike(search, column + 1, row);
    }
    visit(search, column - 1, top);
    visit(search, column + 1, top);
    visit(search, column, top - 1);
    visit(search, column, top + 1);
}

/* Whether a snail that crawls this way comes to a cell that can be struck. */
static bool crawls_out(const Search *search, int cell, int way)
{
    const int row = cell / LAYOUT_COLUMNS;
    for (int column = cell % LAYOUT_COLUMNS;
         layout_has_place(search->layout, column, row) && !is_crockery(search->layout, column, row);
         column += way) {
        if (search->struck[row * LAYOUT_COLUMNS + column]) {
            return true;
        }
    }
    return false;
}

int layout_find_shut_in(const Layout *layout)
{
    const bool is_thin = layout_home_box(layout, 0).h < 2 * CHEESE_RADIUS;
    Search search = {.layout = layout, .cheese_rows = is_thin ? 2 : 1};
    visit(&search, 0, layout->rows);
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const bool comes_out = layout_piece(layout, cell)->crawl != 0 &&
                               (crawls_out(&search, cell, -1) || crawls_out(&search, cell, 1));
        if (layout_has_tomato(layout, cell) && !search.struck[cell] && !comes_out) {
            return cell;
        }
    }
    return -1;
}
