#include "games/bears/draw.h"
#include "games/bears/rules.h"

void bears_xray(const Bears *game, const BearsStage *stage, Xray *xray)
{
    xray_grid(xray, grid_cells(stage->grid));
    xray_box(xray, stage->level.room);
    if (game->pot.is_down) {
        xray_circle(xray, (Circle){game->pot.position, LURE_RANGE});
    }
    for (int i = 0; i < game->bear_count; i++) {
        const Bear *const bear = &game->bears[i];
        const Box box = sprite_box(&bear->sprite);
        if (bear->sprite.active) {
            xray_mask(xray, stage->mask, (Point){box.x, box.y});
        }
        if (bear->sprite.active && bear->lured) {
            xray_target(xray, bear->sprite.body.center, game->pot.position);
        }
        xray_sprite(xray, "Bear", &bear->sprite);
    }
    for (int i = 0; i < game->blast_count; i++) {
        xray_ball(xray, "Blast", blast_circle(bears_blast(game, i)), (Vec2){0});
    }
}
