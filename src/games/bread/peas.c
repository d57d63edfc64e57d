#include "games/bread/peas.h"

#include "collide/sweep.h"
#include "games/bread/bat.h"
#include "games/bread/cues.h"
#include "games/bread/tomatoes.h"
#include "games/bread/treats.h"

Circle pea_circle(const Sprite *pea)
{
    return (Circle){pea->body.center, PEA_RADIUS};
}

static void shoot(Bread *game, Bat *bat, Events *events)
{
    const Vec2 muzzle = {(float)bat->center.x, (float)(bat_box(bat).y - PEA_RADIUS)};
    for (int i = 0; i < MAX_PEAS; i++) {
        if (!game->treats.peas[i].active) {
            game->treats.peas[i] =
                sprite_make(muzzle, 2 * PEA_RADIUS, 2 * PEA_RADIUS, (Vec2){0.0f, -PEA_SPEED});
            bat->reload_ticks = PEA_RELOAD_TICKS;
            events_add_at(events, &BREAD_PEA, muzzle);
            return;
        }
    }
}

/* The first cell in this tick's flight, or -1. */
static int find_cell(const Layout *layout, const Sprite *pea, Sweep *first)
{
    int found = -1;
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (layout->cells[cell] != CELL_EMPTY) {
            const Sweep sweep = sweep_circle_box(pea_circle(pea), pea->body.velocity,
                                                 layout_cell_box(layout, cell), (Vec2){0});
            if (sweep.hit && (found < 0 || sweep.time < first->time)) {
                found = cell;
                *first = sweep;
            }
        }
    }
    return found;
}

static void fly(Bread *game, Sprite *pea, Events *events)
{
    Sweep sweep = {0};
    const int cell = find_cell(&game->layout, pea, &sweep);
    const Contact contact = {.hit = true, .point = sweep.point, .normal = sweep.normal};
    sprite_move(pea);
    pea->active = cell < 0 && pea->body.center.y > FIELD_TOP;
    if (cell >= 0) {
        Cheese plain = {0}; /* never toasted, and with no run to add to */
        tomatoes_hit(game, &plain, cell, contact, events);
    }
}

void peas_update(Bread *game, Input input, Events *events)
{
    for (int i = 0; i < MAX_PEAS; i++) {
        if (game->treats.peas[i].active) {
            fly(game, &game->treats.peas[i], events);
        }
    }
    for (int seat = 0; seat < game->bat_count; seat++) {
        Bat *const bat = &game->bats[seat];
        const Controls controls = input.players[seat];
        const bool asks =
            controls_held(controls, BUTTON_ACTION) || controls_pressed(controls, BUTTON_ACTION);
        bat->reload_ticks = max_int(bat->reload_ticks - 1, 0);
        if (asks && bat->reload_ticks == 0 && treat_is_held(game, TREAT_PEAS)) {
            shoot(game, bat, events);
        }
    }
}
