#include "games/bread/tomatoes.h"

#include <string.h>

#include "games/bread/cues.h"
#include "games/bread/growth.h"
#include "games/bread/treats.h"

void tomatoes_lay_out(Bread *game, const BreadLevel *level)
{
    game->layout = level->layout;
    game->ripe = level->ripe;
    game->bursts = level->bursts;
    game->has_new_piece = NEW_PIECES[level->new_piece].kind != CELL_EMPTY;
    memset(game->piece_ticks, 0, sizeof game->piece_ticks);
    memset(game->struck_ticks, 0, sizeof game->struck_ticks);
}

/* Nothing heals or spreads once this is so, and so every return brings the end nearer. */
static bool are_ripe(const Bread *game)
{
    return game->rally_ticks >= RIPE_TICKS || layout_count_tomatoes(&game->layout) <= game->ripe;
}

static Contact middle_of(const Bread *game, int cell)
{
    return (Contact){.point = box_center(layout_cell_box(&game->layout, cell))};
}

static void become(Bread *game, int cell, int kind)
{
    game->layout.cells[cell] = (uint8_t)kind;
    game->piece_ticks[cell] = 0;
    game->struck_ticks[cell] = game->tick;
}

static void take_away(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events)
{
    const Piece *const piece = layout_piece(&game->layout, cell);
    if (piece->spreads && !are_ripe(game)) {
        growth_spread(game, cell, events);
    }
    game->juices[cell] = piece->juice;
    become(game, cell, CELL_EMPTY);
    game->squashed++;
    cheese->run++;
    const int points = TOMATO_POINTS * combo_multiplier(game, cheese->run);
    game->score = score_plus(game->score, points);
    treats_release(game, cell, middle_of(game, cell).point);
    events_add(events, (Event){.kind = piece->melts ? &BREAD_CRUNCH : &BREAD_SPLAT,
                               .position = contact.point,
                               .normal = contact.normal,
                               .points = points,
                               .count = cheese->run});
}

/* Takes every tomato that touches this cell, even at a corner, and lights popcorn. */
static void blast(Bread *game, Cheese *cheese, int cell, Events *events)
{
    const Layout before = game->layout; /* buns that rise during a blast are spared */
    const Box reach = box_grown(layout_cell_box(&before, cell), 1);
    events_add(
        events,
        (Event){.kind = &BREAD_BLAST, .position = box_center(reach), .radius = (float)reach.w});
    for (int other = 0; other < LAYOUT_CELLS; other++) {
        if (!layout_has_tomato(&before, other) ||
            !box_overlaps(reach, layout_cell_box(&before, other))) {
            continue;
        }
        if (!layout_piece(&before, other)->explodes) {
            take_away(game, cheese, other, middle_of(game, other), events);
        } else if (game->piece_ticks[other] == 0) {
            game->piece_ticks[other] = FUSE_TICKS;
            game->struck_ticks[other] = game->tick;
        }
    }
}

static void squash(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events)
{
    const bool explodes = layout_piece(&game->layout, cell)->explodes;
    take_away(game, cheese, cell, contact, events);
    if (explodes) {
        blast(game, cheese, cell, events);
    }
}

/* All burn down before any goes off, so a chain runs as fast in one direction as in another. */
static void burn_fuses(Bread *game, Events *events)
{
    int due[LAYOUT_CELLS];
    int due_count = 0;
    for (int cell = 0; cell < game->layout.rows * LAYOUT_COLUMNS; cell++) {
        const bool is_lit =
            game->piece_ticks[cell] > 0 && layout_piece(&game->layout, cell)->explodes;
        if (is_lit && --game->piece_ticks[cell] == 0) {
            due[due_count++] = cell;
        }
    }
    for (int i = 0; i < due_count; i++) {
        squash(game, &game->cheeses[0], due[i], middle_of(game, due[i]), events);
    }
}

void tomatoes_update(Bread *game, Events *events)
{
    burn_fuses(game, events);
    if (!are_ripe(game)) {
        growth_heal(game, events);
    }
}

bool tomatoes_withstand(const Piece *piece, const Cheese *cheese)
{
    return piece->hits == 0 && !(piece->melts && cheese->is_toasted);
}

void tomatoes_hit(Bread *game, Cheese *cheese, int cell, Contact contact, Events *events)
{
    const Piece *const piece = layout_piece(&game->layout, cell);
    if (tomatoes_withstand(piece, cheese)) {
        game->struck_ticks[cell] = game->tick;
        events_add_contact(events, piece->knock, contact);
    } else if (piece->hits == 1 || cheese->is_toasted) {
        squash(game, cheese, cell, contact, events);
    } else {
        become(game, cell, piece->bruised);
        events_add_contact(events, &BREAD_BRUISE, contact);
    }
}

int tomatoes_ripest(const Bread *game)
{
    if (!are_ripe(game)) {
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
    for (int burst = 0; burst < game->bursts; burst++) {
        const int cell = tomatoes_ripest(game);
        if (cell >= 0) {
            squash(game, cheese, cell, middle_of(game, cell), events);
        }
    }
}
