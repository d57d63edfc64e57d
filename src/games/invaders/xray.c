#include "games/invaders/xray.h"

#include "games/invaders/bombs.h"
#include "games/invaders/draw_antics.h"
#include "games/invaders/draw_giant.h"
#include "games/invaders/gunners.h"
#include "games/invaders/hits.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "games/invaders/missiles.h"

static void xray_named_box(Xray *xray, const char *name, Box box)
{
    if (!box_is_empty(box)) {
        xray_box(xray, box);
        xray_note(xray, box, "%s\nx %d, y %d\n%d by %d", name, box.x, box.y, box.w, box.h);
    }
}

/* With the pixel of a shield that it is heading for, if there is one. */
static void xray_missile(const Invaders *game, const Missile *missile, Xray *xray)
{
    if (!missile->in_play) {
        return;
    }
    xray_named_box(xray, SHOT_KINDS[missile->kind].name, missile_box(missile));
    xray_velocity(xray, missile->position, missile->velocity);
    const Vec2 far =
        vec2_add(missile->position, vec2_scale(vec2_normalize(missile->velocity), FLOOR_Y));
    const ShieldHit hit = shields_first_hit(game->shields, missile->position, far);
    if (hit.found) {
        const Circle crater = {hit.position, (float)SHOT_KINDS[missile->kind].crater_radius};
        xray_target(xray, missile->position, hit.position);
        xray_circle(xray, crater);
        xray_note(xray, circle_bounds(crater), "Next hit\nshield %d at (%d, %d)", hit.shield,
                  hit.local.x, hit.local.y);
    }
}

/* Where a toy is flying in to, or else how it glides. */
static void xray_course(const Invaders *game, const Toy *toy, Xray *xray)
{
    const Vec2 center = point_to_vec2(toy->center);
    if (box_is_empty(toy_box(toy))) {
        return;
    }
    if (toy->arrival == ARRIVAL_FLYING) {
        xray_target(xray, center, point_to_vec2(toy->place));
    } else if (game->march.motion != MOTION_MARCH && toy->stepped_tick == game->tick) {
        xray_velocity(xray, center, vec2_subtract(center, point_to_vec2(toy->previous)));
    }
}

void invaders_xray(const Invaders *game, Xray *xray)
{
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Shield *const shield = &game->shields[i];
        const Mask mask = shield_mask(shield);
        xray_mask(xray, &mask, shield->position);
        xray_note(xray, shield_bounds(shield), "Shield %d\n%d solid pixels", i,
                  mask_overlap_area(&mask, &mask, (Point){0, 0}));
    }
    for (int i = 0; i < TOY_COUNT; i++) {
        const Toy *const toy = &game->march.toys[i];
        xray_antics(game, toy, xray);
        xray_named_box(xray, TOY_KINDS[toy->kind].name, toy_box(toy));
        xray_course(game, toy, xray);
        if (toy->kind == TOY_BOMB && toy->arrival != ARRIVAL_WAITING) {
            xray_circle(xray, invaders_blast(toy));
        }
    }
    for (int seat = 0; seat < game->bear_count; seat++) {
        xray_named_box(xray, "Bear", gunner_box(&game->bears[seat]));
    }
    xray_drops(xray, &game->arms.drops, PICKUPS);
    xray_named_box(xray, "Flyer", flyer_box(&game->flyer));
    for (int i = 0; i < MAX_CORKS; i++) {
        xray_missile(game, &game->corks[i], xray);
    }
    for (int i = 0; i < MAX_FALLING; i++) {
        xray_missile(game, &game->falling[i], xray);
    }
    invaders_xray_giant(&game->giant, xray);
}
