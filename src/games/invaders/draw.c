#include "games/invaders/draw.h"

#include <assert.h>

#include "core/ease.h"
#include "games/invaders/draw_antics.h"
#include "games/invaders/draw_arms.h"
#include "games/invaders/draw_giant.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"

const Picture INVADERS_FLYER_PICTURE = {"invaders/flyer", 2, 1, FLYER_WIDTH, FLYER_HEIGHT};
const Picture INVADERS_CASTLE_PICTURE = {"invaders/castle", 1, 1, 112, 112};
static const Picture BRICKS = {"invaders/bricks", 1, 1, 48, 48};

const Picture INVADERS_ROOMS[BACKDROP_COUNT] = {
    {"rooms/invaders_1", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/invaders_2", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/invaders_3", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/invaders_4", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/invaders_5", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/invaders_6", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/invaders_7", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
    {"rooms/invaders_8", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT},
};

enum {
    FRAME_TICKS = 6,
    LINE_UP_TICKS = 20,
    LINE_UP_DROP = 40,
    APPEAR_TICKS = 8,
};

static int flicker_frame(const Invaders *game)
{
    return game->tick / FRAME_TICKS % 2;
}

static void draw_toy(const Invaders *game, int index, float blend, DrawList *list)
{
    const Toy *const toy = &game->march.toys[index];
    const int step_ticks = toy->is_away ? 1 : march_step_ticks(&game->march);
    const float stepped = ((float)(game->tick - toy->stepped_tick) + blend) / (float)step_ticks;
    Vec2 center = vec2_lerp(point_to_vec2(toy->previous), point_to_vec2(toy->center),
                            min_float(stepped, 1.0f));
    if (game->phase == PHASE_BANNER) {
        const float delay_ticks = 0.5f * (float)index;
        const float entered = ((float)game->phase_ticks + blend - delay_ticks) / LINE_UP_TICKS;
        if (entered <= 0.0f) {
            return;
        }
        center.y -= LINE_UP_DROP * (1.0f - ease_overshoot(entered));
    }
    if (toy->link > 0) {
        draw_disc(list, center, 0.65f * TOY_WIDTH, COLOR_HONEY);
    }
    const int steps = game->march.strides + (index < game->march.next);
    const float opacity = list->opacity;
    if (toy->arrival == ARRIVAL_FLYING) {
        list->opacity *=
            ease_out((float)flight_ticks(toy->flight, game->march.glide_ticks) / APPEAR_TICKS);
        list->opacity *= invaders_opacity_below_bar(&game->giant, center.y - 0.5f * TOY_HEIGHT);
    }
    draw_posed_toy(game, toy, steps, center, list);
    arms_draw_on_toy(game, index, center, list);
    list->opacity = opacity;
}

/* The picture trails behind the tip, which is what meets a shield. */
static void draw_missile(const Invaders *game, const Missile *missile, float blend, DrawList *list)
{
    if (!missile->in_play) {
        return;
    }
    const Picture *const picture = &SHOT_KINDS[missile->kind].picture;
    const Vec2 back = vec2_scale(vec2_normalize(missile->velocity), -0.5f * (float)picture->height);
    const Vec2 center = vec2_add(vec2_lerp(missile->previous, missile->position, blend), back);
    const bool is_cog = missile->kind == SHOT_COG;
    draw_line(list, center, vec2_add(center, vec2_scale(back, 2.4f)), is_cog ? 12.0f : 4.0f,
              color_faded(is_cog ? COLOR_AMBER : COLOR_CREAM, 0.35f));
    if (is_cog) {
        draw_disc(list, center, 14.0f, COLOR_BERRY);
    }
    draw_image(list, (Image){picture, is_cog ? 0 : flicker_frame(game) % picture->columns,
                             .center = center});
}

static void draw_flyer(const Invaders *game, float blend, DrawList *list)
{
    const Flyer *const flyer = &game->flyer;
    if (flyer->direction == 0) {
        return;
    }
    const float behind = game->phase == PHASE_HURT ? 0.0f : (1.0f - blend) * FLYER_SPEED;
    const Vec2 center = {(float)flyer->x - (float)flyer->direction * behind, FLYER_Y};
    /* It comes out from behind the furniture. */
    const Box before =
        draw_list_clip_to(list, (Box){FIELD_LEFT, 0, FIELD_RIGHT - FIELD_LEFT, CANVAS_HEIGHT});
    draw_image(list, (Image){&INVADERS_FLYER_PICTURE, flicker_frame(game), center,
                             .flipped = flyer->direction < 0});
    list->view.clip = before;
}

void invaders_draw(const Invaders *game, const Wave *wave, const Look *look, DrawList *list)
{
    assert(wave->backdrop >= 1 && wave->backdrop <= BACKDROP_COUNT && "there is no such room");
    draw_backdrop(list, &INVADERS_ROOMS[wave->backdrop - 1]);
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Mask mask = shield_mask(&game->shields[i]);
        draw_mask(list, &mask, shield_bounds(&game->shields[i]), &BRICKS, COLOR_WHITE);
    }
    invaders_draw_giant(game, look->blend, list);
    draw_toy_warnings(game, list);
    for (int i = 0; i < TOY_COUNT; i++) {
        if (!box_is_empty(toy_box(&game->march.toys[i]))) {
            draw_toy(game, i, look->blend, list);
        }
    }
    draw_flyer(game, look->blend, list);
    arms_draw(game, look->blend, list);
    gunners_draw(game, look, list);
    for (int i = 0; i < MAX_FALLING; i++) {
        draw_missile(game, &game->falling[i], look->blend, list);
    }
    invaders_draw_giant_attack(&game->giant, look->blend, list);
}
