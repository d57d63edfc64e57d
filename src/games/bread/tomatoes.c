#include "games/bread/tomatoes.h"

#include "games/bread/cues.h"
#include "games/bread/treats.h"

static void squash(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events)
{
    game->layout.cells[cell] = CELL_EMPTY;
    game->struck_ticks[cell] = game->tick;
    game->squashed++;
    cheese->run++;
    const int points = TOMATO_POINTS * combo_multiplier(game, cheese->run);
    game->score = score_plus(game->score, points);
    treats_release(game, cell, box_center(layout_cell_box(&game->layout, cell)));
    events_add(events, (Event){.kind = &BREAD_SPLAT,
                               .position = contact.point,
                               .normal = contact.normal,
                               .points = points,
                               .count = cheese->run});
}

void tomatoes_hit(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events)
{
    if (layout_piece(&game->layout, cell)->hits <= 1 || cheese->is_toasted) {
        squash(game, cheese, cell, contact, events);
        return;
    }
    game->layout.cells[cell] = (uint8_t)layout_piece(&game->layout, cell)->bruised;
    game->struck_ticks[cell] = game->tick;
    events_add_contact(events, &BREAD_BRUISE, contact);
}

int tomatoes_ripest(const Bread *game)
{
    if (layout_count_tomatoes(&game->layout) > RIPE_TOMATOES && game->rally_ticks < RIPE_TICKS) {
        return -1;
    }
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (layout_has_tomato(&game->layout, cell)) {
            return cell;
        }
    }
    return -1;
}

void tomatoes_burst_ripest(Bread *game, Cheese *cheese, Events *events)
{
    const int cell = tomatoes_ripest(game);
    if (cell >= 0) {
        squash(game, cheese, cell,
               (Contact){.point = box_center(layout_cell_box(&game->layout, cell))}, events);
    }
}
