#include "games/bread/xray.h"

#include "games/bread/bat.h"
#include "games/bread/cheese.h"
#include "games/bread/raider.h"
#include "games/bread/visitors.h"

static void xray_layout(const Layout *layout, Xray *xray)
{
    for (int cell = 0; cell < LAYOUT_CELLS; cell++) {
        const Box box = layout_cell_box(layout, cell);
        if (layout_has_tomato(layout, cell)) {
            xray_box(xray, box);
            xray_note(xray, box, "tomato\nhits left %d", layout->cells[cell]);
        } else if (layout->cells[cell] == CELL_CROCKERY) {
            xray_box(xray, box);
            xray_note(xray, box, "crockery\nnever breaks");
        }
    }
}

static void xray_visitors(const Bread *game, Xray *xray)
{
    const Vec2 bat = point_to_vec2(game->bats[0].center);
    for (int i = 0; i < TANGERINE_COUNT; i++) {
        const Visitor *const tangerine = &game->tangerines[i];
        if (tangerine->mood == MOOD_AWAKE) {
            xray_ball(xray, "tangerine", tangerine_circle(tangerine), tangerine->velocity);
            xray_target(xray, tangerine->center, bat);
        }
    }
    if (game->pepper.mood == MOOD_AWAKE) {
        xray_ball(xray, "pepper", pepper_circle(&game->pepper), game->pepper.velocity);
    }
    if (game->loaf.mood == MOOD_AWAKE) {
        xray_ball(xray, "extra life", loaf_circle(&game->loaf), game->loaf.velocity);
    }
}

void bread_xray(const Bread *game, Xray *xray)
{
    for (int wall = 0; wall < WALL_COUNT; wall++) {
        xray_box(xray, BREAD_WALLS[wall]);
    }
    xray_layout(&game->layout, xray);
    xray_box(xray, bat_box(&game->bats[0]));
    xray_velocity(xray, point_to_vec2(game->bats[0].center), bat_motion(&game->bats[0]));
    xray_note(xray, bat_box(&game->bats[0]), "bat\ntangerines wake above\n%d, %d and %d",
              game->tangerines[0].threshold, game->tangerines[1].threshold,
              game->tangerines[2].threshold);
    if (game->phase == PICNIC_RALLY || game->phase == PICNIC_SERVING) {
        xray_ball(xray, "cheese", cheese_circle(&game->cheeses[0]),
                  cheese_velocity(&game->cheeses[0]));
    }
    xray_visitors(game, xray);
    raider_xray(&game->raider, xray);
}
