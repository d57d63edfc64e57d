#include "games/bread/xray.h"

#include "games/bread/bat.h"
#include "games/bread/cheese.h"
#include "games/bread/peas.h"
#include "games/bread/raider.h"
#include "games/bread/tomatoes.h"
#include "games/bread/treats.h"
#include "games/bread/visitors.h"

static void xray_piece(const Bread *game, int cell, Xray *xray)
{
    const Piece *const piece = layout_piece(&game->layout, cell);
    const Box box = layout_cell_box(&game->layout, cell);
    xray_box(xray, box);
    if (piece->crawl != 0) {
        xray_velocity(xray, box_center(box), (Vec2){(float)piece->crawl, 0.0f});
    }
    if (piece->hits == 0) {
        xray_note(xray, box, "%s\n%s", piece->name,
                  piece->melts ? "breaks to toasted cheese" : "never breaks");
    } else if (piece->healed != CELL_EMPTY && tomatoes_ripest(game) < 0) {
        xray_note(xray, box, "%s\nhits left %d\nheals in %d ticks", piece->name, piece->hits,
                  HEAL_TICKS - game->piece_ticks[cell]);
    } else {
        xray_note(xray, box, "%s\nhits left %d", piece->name, piece->hits);
    }
}

static void xray_layout(const Bread *game, Xray *xray)
{
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        if (game->layout.cells[cell] != CELL_EMPTY) {
            xray_piece(game, cell, xray);
        }
    }
}

static void xray_visitors(const Bread *game, Xray *xray)
{
    for (int i = 0; i < TANGERINE_COUNT; i++) {
        const Visitor *const tangerine = &game->tangerines[i];
        if (tangerine->mood == MOOD_AWAKE) {
            xray_ball(xray, "tangerine", tangerine_circle(tangerine), tangerine->velocity);
            xray_target(xray, tangerine->center,
                        point_to_vec2(game->bats[bats_nearest(game, tangerine->center)].center));
        }
    }
    if (game->pepper.mood == MOOD_AWAKE) {
        xray_ball(xray, "pepper", pepper_circle(&game->pepper), game->pepper.velocity);
    }
    if (game->loaf.mood == MOOD_AWAKE) {
        xray_ball(xray, "extra life", loaf_circle(&game->loaf), game->loaf.velocity);
    }
}

static void xray_bat(const Bread *game, const Bat *bat, Xray *xray)
{
    xray_box(xray, bat_box(bat));
    xray_velocity(xray, point_to_vec2(bat->center), bat_motion(bat));
    xray_note(xray, bat_box(bat), "bat\ntangerines wake above\n%d, %d and %d",
              game->tangerines[0].threshold, game->tangerines[1].threshold,
              game->tangerines[2].threshold);
}

static void xray_treats(const Bread *game, Xray *xray)
{
    xray_drops(xray, &game->treats.drops, TREAT_KINDS);
    for (int i = 0; i < MAX_PEAS; i++) {
        const Sprite *const pea = &game->treats.peas[i];
        if (pea->active) {
            xray_ball(xray, "pea", pea_circle(pea), pea->body.velocity);
        }
    }
    if (treat_is_held(game, TREAT_NAPKIN)) {
        xray_box(xray, BREAD_NAPKIN_BOX);
        xray_note(xray, BREAD_NAPKIN_BOX, "napkin\nticks left %d",
                  game->treats.held.ticks_left[TREAT_NAPKIN]);
    }
}

void bread_xray(const Bread *game, Xray *xray)
{
    for (int wall = 0; wall < WALL_COUNT; wall++) {
        xray_box(xray, BREAD_WALLS[wall]);
    }
    xray_layout(game, xray);
    for (int seat = 0; seat < game->bat_count; seat++) {
        xray_bat(game, &game->bats[seat], xray);
    }
    const bool is_in_play = game->phase == PICNIC_RALLY || game->phase == PICNIC_SERVING;
    for (int i = 0; i < game->cheese_count && is_in_play; i++) {
        const Cheese *const cheese = &game->cheeses[i];
        xray_ball(xray, "cheese", cheese_circle(cheese), cheese_velocity(cheese));
    }
    xray_treats(game, xray);
    xray_visitors(game, xray);
    raider_xray(&game->raider, xray);
}
