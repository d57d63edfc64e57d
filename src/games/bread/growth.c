#include "games/bread/growth.h"

#include "games/bread/cues.h"

/* With room to spare, so that the cheese is not left in a gap that it only just fits. */
static bool crowds(Box box, const Cheese *cheese)
{
    return circle_overlaps_box((Circle){cheese->center, CHEESE_RADIUS + ELBOW_ROOM}, box);
}

/* Whether the box is within the grid, and clear of the other pieces in this cell's row. */
static bool is_free(const Layout *layout, int cell, Box box)
{
    const int first = cell - cell % LAYOUT_COLUMNS;
    const int last = first + layout->columns - 1;
    for (int other = first; other <= last; other++) {
        if (other != cell && layout->cells[other] != CELL_EMPTY &&
            box_overlaps(box, layout_cell_box(layout, other))) {
            return false;
        }
    }
    return box.x >= layout_home_box(layout, first).x && box.x <= layout_home_box(layout, last).x;
}

void growth_heal(Bread *game, Events *events)
{
    Layout *const layout = &game->layout;
    for (int cell = 0; cell < layout->rows * LAYOUT_COLUMNS; cell++) {
        const int healed = layout_piece(layout, cell)->healed;
        if (healed != CELL_EMPTY && ++game->piece_ticks[cell] == HEAL_TICKS) {
            layout->cells[cell] = (uint8_t)healed;
            game->piece_ticks[cell] = 0;
            events_add_at(events, &BREAD_HEAL, box_center(layout_cell_box(layout, cell)));
        }
    }
}

static bool has_cheese_ahead(const Bread *game, Box box, int way)
{
    for (int i = 0; i < game->cheese_count; i++) {
        const Cheese *const cheese = &game->cheeses[i];
        if ((cheese->center.x - box_center(box).x) * (float)way > 0.0f && crowds(box, cheese)) {
            return true;
        }
    }
    return false;
}

/* Turning away from a cheese opens any gap that it is in. */
static void crawl(Bread *game, int cell, int way)
{
    Layout *const layout = &game->layout;
    Box next = layout_cell_box(layout, cell);
    next.x += way;
    if (is_free(layout, cell, next) && !has_cheese_ahead(game, next, way)) {
        layout->crawled[cell] = (int16_t)(layout->crawled[cell] + way);
    } else {
        layout->cells[cell] = way > 0 ? CELL_SNAIL_LEFT : CELL_SNAIL_RIGHT;
    }
}

void growth_crawl(Bread *game)
{
    for (int cell = 0; cell < game->layout.rows * LAYOUT_COLUMNS; cell++) {
        const int way = layout_piece(&game->layout, cell)->crawl;
        if (way != 0) {
            crawl(game, cell, way);
        }
    }
}

static bool has_room_for_bun(const Bread *game, int cell)
{
    const Box box = layout_home_box(&game->layout, cell);
    for (int i = 0; i < game->cheese_count; i++) {
        if (crowds(box, &game->cheeses[i])) {
            return false;
        }
    }
    return game->layout.cells[cell] == CELL_EMPTY && is_free(&game->layout, cell, box);
}

void growth_spread(Bread *game, int cell, Events *events)
{
    Layout *const layout = &game->layout;
    for (int row = cell / LAYOUT_COLUMNS - 1; row <= cell / LAYOUT_COLUMNS + 1; row++) {
        for (int column = cell % LAYOUT_COLUMNS - 1; column <= cell % LAYOUT_COLUMNS + 1;
             column++) {
            const int beside = row * LAYOUT_COLUMNS + column;
            if (beside != cell && layout_has_place(layout, column, row) &&
                has_room_for_bun(game, beside)) {
                layout->cells[beside] = CELL_BUN;
                layout->crawled[beside] = 0;
                game->struck_ticks[beside] = game->tick;
            }
        }
    }
    events_add_at(events, &BREAD_RISE, box_center(layout_cell_box(layout, cell)));
}
