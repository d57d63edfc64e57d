#include "games/bread/shut_in.h"

#include <string.h>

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

/* Returns whether that is news. */
static bool strike(Search *search, int column, int row)
{
    const int cell = row * LAYOUT_COLUMNS + column;
    if (!layout_has_place(search->layout, column, row) || search->struck[cell]) {
        return false;
    }
    search->struck[cell] = true;
    return true;
}

static bool cheese_fits(const Search *search, int column, int top)
{
    const Layout *const layout = search->layout;
    const int bottom = top + search->cheese_rows - 1;
    return column >= 0 && column < layout->columns && top >= -LANE_ROWS && top <= layout->rows &&
           !is_crockery(layout, column, top) && !is_crockery(layout, column, bottom);
}

static bool was_visited(const Search *search, int column, int top)
{
    return cheese_fits(search, column, top) && search->visited[top + LANE_ROWS][column];
}

/* Moves the cheese here if it fits and can come from next door. Returns whether it did. */
static bool visit(Search *search, int column, int top)
{
    if (search->visited[top + LANE_ROWS][column] || !cheese_fits(search, column, top)) {
        return false;
    }
    const bool has_way_in = top == search->layout->rows || was_visited(search, column, top + 1) ||
                            was_visited(search, column, top - 1) ||
                            was_visited(search, column - 1, top) ||
                            was_visited(search, column + 1, top);
    if (!has_way_in) {
        return false;
    }
    search->visited[top + LANE_ROWS][column] = true;
    for (int row = top; row < top + search->cheese_rows; row++) {
        strike(search, column - 1, row);
        strike(search, column, row);
        strike(search, column + 1, row);
    }
    return true;
}

/* If there is popcorn here that can be struck. Returns whether it reached anything new. */
static bool set_off(Search *search, int column, int row)
{
    const int cell = row * LAYOUT_COLUMNS + column;
    bool is_news = false;
    if (layout_has_place(search->layout, column, row) && search->struck[cell] &&
        layout_piece(search->layout, cell)->explodes) {
        for (int around = 0; around < 9; around++) {
            is_news |= strike(search, column + around % 3 - 1, row + around / 3 - 1);
        }
    }
    return is_news;
}

/* Spreads up from the open ground, until a whole pass finds nothing new. */
static void spread(Search *search)
{
    for (bool is_spreading = true; is_spreading;) {
        is_spreading = false;
        for (int row = search->layout->rows; row >= -LANE_ROWS; row--) {
            for (int column = 0; column < search->layout->columns; column++) {
                is_spreading |= visit(search, column, row);
                is_spreading |= set_off(search, column, row);
            }
        }
    }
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

static ShutIn find_out_of_reach(const Layout *layout, int cheese_rows)
{
    if (memchr(layout->cells, CELL_CROCKERY, sizeof layout->cells) == NULL) {
        return (ShutIn){0}; /* as in most layouts, of which another game's sets hold thousands */
    }
    Search search = {.layout = layout, .cheese_rows = cheese_rows};
    spread(&search);
    ShutIn shut_in = {0};
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const bool comes_out = layout_piece(layout, cell)->crawl != 0 &&
                               (crawls_out(&search, cell, -1) || crawls_out(&search, cell, 1));
        if (layout_has_tomato(layout, cell) && !search.struck[cell] && !comes_out) {
            shut_in.cells[shut_in.count++] = cell;
        }
    }
    return shut_in;
}

ShutIn layout_find_shut_in(const Layout *layout)
{
    const bool is_thin = layout_home_box(layout, 0).h < 2 * CHEESE_RADIUS;
    return find_out_of_reach(layout, is_thin ? 2 : 1);
}

ShutIn layout_find_sealed(const Layout *layout)
{
    return find_out_of_reach(layout, 1);
}
