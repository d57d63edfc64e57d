#include "games/bears/xray.h"

#include "core/angle.h"
#include "games/bears/chain.h"
#include "games/bears/furniture.h"
#include "games/bears/pot.h"
#include "sim/steer.h"

/* Larger than any room without a camera. It holds about 300 bears of a Stampede. */
static const Point LARGEST_STUDY = {1600, 900};

/* Only a bear's centre is tested against a belt or a draught. */
static void xray_current(Furniture piece, Xray *xray)
{
    const Vec2 push = vec2_scale(angle_direction(piece.heading), piece.strength);
    const bool is_belt = piece.kind == FURNITURE_BELT;
    xray_box(xray, piece.box);
    if (is_belt) {
        xray_velocity(xray, box_center(piece.box), push);
    }
    xray_note(xray, piece.box,
              "%s: %s a bear whose centre is in\nbox %d, %d, %d x %d\nheading %g, %s %g",
              is_belt ? "Belt" : "Fan", is_belt ? "carries" : "steers", piece.box.x, piece.box.y,
              piece.box.w, piece.box.h, (double)piece.heading, is_belt ? "speed" : "strength",
              (double)piece.strength);
}

static void xray_furniture(const Bears *game, const BearsStage *stage, Xray *xray)
{
    static const char *const names[FURNITURE_KIND_COUNT] = {[FURNITURE_BLOCK] = "Block",
                                                            [FURNITURE_FORT] = "Fort",
                                                            [FURNITURE_DOOR] = "Door",
                                                            [FURNITURE_SLIDER] = "Slider"};
    for (int i = 0; i < stage->level.furniture_count; i++) {
        const Furniture piece = stage->level.furniture[i];
        const Box box = furniture_solid_box(game, &stage->level, i);
        if (furniture_is_current(piece.kind)) {
            xray_current(piece, xray);
        } else if (piece.kind == FURNITURE_BUMPER) {
            xray_ball(xray, "Bumper", furniture_circle(piece), (Vec2){0});
        } else if (box_is_empty(box)) {
            xray_note(xray, piece.box, "Door\nopen, so it has no box");
        } else {
            if (piece.kind == FURNITURE_FORT) {
                const Mask fort = fort_mask(game, stage, i);
                xray_mask(xray, &fort, (Point){box.x, box.y});
            } else {
                xray_box(xray, box);
            }
            xray_note(xray, box, "%s\nbox %d, %d, %d x %d", names[piece.kind], box.x, box.y, box.w,
                      box.h);
        }
    }
}

static void xray_boss(const Boss *boss, Xray *xray)
{
    xray_ball(xray, boss_kind(boss)->name, boss_body(boss),
              vec2_subtract(boss->center, boss->previous));
    if (boss_is_open(boss)) {
        xray_ball(xray, "Weak spot", boss_weak_spot(boss), (Vec2){0});
    }
    if (boss_is_playing_trick(boss) && boss_phase(boss)->trick != TRICK_THROW) {
        xray_circle(xray, boss_trick_range(boss));
    }
}

static void xray_bear(const BearsStage *stage, const Bear *bear, Xray *xray)
{
    const Body body = bear->sprite.body;
    const Box box = sprite_box(&bear->sprite);
    if (bear->flight_ticks > 0) {
        xray_velocity(xray, body.center, body.velocity);
    }
    if (!bear->sprite.active) {
        return;
    }
    xray_mask(xray, stage->masks[bear->kind], (Point){box.x, box.y});
    xray_sprite(xray, bear_kind(bear)->name, &bear->sprite);
    if (bear->lured) {
        const Vec2 pot = bear->lure;
        const bool flees = bear->is_peppered || bear_kind(bear)->appetite == HONEY_FEARED;
        const Vec2 away = vec2_add(body.center, steer_flee(body.center, pot, (float)box.w * 2.0f));
        xray_target(xray, body.center, flees ? away : pot);
    }
}

static void xray_pot(const Pot *pot, const BearsLevel *level, Xray *xray)
{
    if (pot->is_down) {
        xray_circle(xray, pot_range(pot, level));
        xray_ball(xray, "Pot", pot_circle(pot), (Vec2){0});
    }
}

/* A bear is in reach when its centre is inside the circle. */
static void xray_paw(const Bears *game, const BearsLevel *level, const Paw *paw, Xray *xray)
{
    xray_pot(&paw->pot, level, xray);
    xray_pot(&paw->clock, level, xray);
    if (paw->pot.is_down && level->light_reach > 0) {
        xray_circle(xray, pot_light_reach(game, level, paw));
    }
}

/* From far away there are too many bears and blasts to mark, so only those around the pointer are.
 */
static Box studied_area(const Xray *xray)
{
    if (xray->visible.w <= LARGEST_STUDY.x) {
        return xray->visible;
    }
    const Vec2 center = box_contains(xray->visible, xray->pointer) ? point_to_vec2(xray->pointer)
                                                                   : box_center(xray->visible);
    return box_around(center, LARGEST_STUDY.x, LARGEST_STUDY.y);
}

void bears_xray(const Bears *game, const BearsStage *stage, Xray *xray)
{
    xray_grid(xray, grid_cells(stage->grid));
    xray_box(xray, stage->level.room);
    xray_furniture(game, stage, xray);
    if (stage->level.has_boss) {
        xray_boss(&game->boss, xray);
    }
    for (int seat = 0; seat < game->paw_count; seat++) {
        xray_paw(game, &stage->level, &game->paws[seat], xray);
    }
    const Box studied = studied_area(xray);
    for (int i = 0; i < game->blast_count; i++) {
        const Circle blast = blast_circle(bears_blast(game, i));
        if (box_overlaps(circle_bounds(blast), studied)) {
            xray_ball(xray, "Blast", blast, (Vec2){0});
        }
    }
    for (int i = 0; i < game->bear_count; i++) {
        if (bear_is_near(&game->bears[i], studied)) {
            xray_bear(stage, &game->bears[i], xray);
        }
    }
}
