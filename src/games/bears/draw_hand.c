#include "games/bears/draw_hand.h"

#include "core/angle.h"
#include "core/ease.h"
#include "games/bears/chain.h"
#include "games/bears/goals.h"
#include "games/bears/hand.h"
#include "games/bears/pot.h"

static const Picture PUDDLE = {"bears/puddle", 1, 1, 96, 96};
static const Vec2 CHOSEN_OFFSET = {-34.0f, 28.0f}; /* from the paw */

enum {
    PEPPER_PUFFS = 36,
    PUFF_TICKS = 40,
    JAM_DRYING_TICKS = 60, /* over which the jam under a bear shrinks, to warn that it is ending */
    RATTLE_TICKS = 30,
    LONGEST_TAP_TICKS = 12,
};

void bears_draw_hand(const Bears *game, const BearsLevel *level, int seat, DrawList *list)
{
    const Paw *const paw = &game->paws[seat];
    const TextStyle style = {
        .size = 17.0f, .color = COLOR_CREAM, .outline = COLOR_INK, .align = ALIGN_CENTER};
    for (PotKind kind = 0; kind < POT_KIND_COUNT; kind++) {
        const Box slot = hand_slot(game, level, seat, kind);
        if (box_is_empty(slot)) {
            continue;
        }
        const Vec2 center = box_center(slot);
        const float size = (float)min_int(slot.w - 3, 34);
        if (kind == paw->chosen && paw->hand[kind] > 0) {
            draw_box(list, slot, 10.0f, COLOR_DUSK);
            draw_box_outline(list, slot, 10.0f, 2.0f, COLOR_HONEY);
        }
        draw_image(list,
                   (Image){&POT_KINDS[kind].picture,
                           0,
                           {center.x, center.y - 6.0f},
                           .size = {size, size},
                           .tint = color_faded(COLOR_WHITE, paw->hand[kind] > 0 ? 1.0f : 0.3f)});
        draw_textf(list, (Vec2){center.x, center.y + 14.0f}, style, "%d", paw->hand[kind]);
        if (paw->refill_ticks > 0 && kind == hand_next_gained(game, level, paw)) {
            draw_arc(list, (Vec2){center.x, center.y - 6.0f}, 13.0f, 4.0f,
                     (float)paw->refill_ticks / (float)level->refill_ticks, COLOR_HONEY);
        }
    }
}

void bears_draw_chosen_pot(const Paw *paw, Vec2 center, DrawList *list)
{
    if (paw->pots_left > 0 && !paw->pot.is_down) {
        draw_disc(list, vec2_add(center, CHOSEN_OFFSET), 22.0f, color_faded(COLOR_CREAM, 0.75f));
        draw_image(list, (Image){&POT_KINDS[paw->chosen].picture, 0,
                                 vec2_add(center, CHOSEN_OFFSET), .size = {38, 38}});
    }
}

void bears_draw_finish_hold(const Bears *game, DrawList *list)
{
    const int ticks = max_int(game->paws[0].finish_ticks, game->paws[1].finish_ticks);
    const Box button = box_grown(BEARS_FINISH_BUTTON, -4);
    if (ticks > LONGEST_TAP_TICKS) {
        draw_box(list, (Box){button.x, button.y, button.w * ticks / FINISH_HOLD_TICKS, button.h},
                 18.0f, color_faded(COLOR_MINT, 0.55f));
    }
}

/* They fly outwards, which is the way that the bears will run. */
static void draw_pepper(Circle range, float age_ticks, Box room, DrawList *list)
{
    for (int puff = 0; puff < PEPPER_PUFFS; puff++) {
        const float share = fmodf(age_ticks / PUFF_TICKS + (float)(puff % 3) / 3.0f, 1.0f);
        const Vec2 way = angle_direction(360.0f * (float)puff / PEPPER_PUFFS);
        const Vec2 head = vec2_add(range.center, vec2_scale(way, lerp(70.0f, range.radius, share)));
        if (box_contains(room, point_nearest(head))) {
            draw_arrow(list, vec2_subtract(head, vec2_scale(way, 22.0f)), head, 3.0f,
                       color_faded(COLOR_CREAM, 0.7f * (1.0f - share)));
        }
    }
}

static void draw_puddle(Vec2 center, float radius, float opacity, DrawList *list)
{
    draw_image(list, (Image){&PUDDLE, 0, center, .size = {2.1f * radius, 2.1f * radius},
                             .tint = color_faded(COLOR_WHITE, opacity)});
}

void bears_draw_spills(const Bears *game, const BearsLevel *level, float blend, DrawList *list)
{
    for (int seat = 0; seat < game->paw_count; seat++) {
        const Pot *const pot = &game->paws[seat].pot;
        const Circle range = pot_range(pot, level);
        const float age_ticks = (float)(level->honey_ticks - pot->honey_ticks) + blend;
        if (pot->is_down && POT_KINDS[pot->kind].repels) {
            draw_pepper(range, age_ticks, level->room, list);
        } else if (pot->is_down && POT_KINDS[pot->kind].stick_ticks > 0) {
            draw_puddle(range.center, range.radius * ease_out(age_ticks / 6.0f), 0.5f, list);
        }
    }
    for (int i = 0; i < game->bear_count; i++) {
        const Bear *const bear = &game->bears[i];
        if (bear->sprite.active && bear->stuck_ticks > 0) {
            const float wet = min_float((float)bear->stuck_ticks / JAM_DRYING_TICKS, 1.0f);
            draw_puddle(bear->sprite.body.center,
                        (float)bear->sprite.body.width * lerp(0.3f, 0.75f, wet), 1.0f, list);
        }
    }
}

static void draw_time_left(Vec2 center, float radius, float share, DrawList *list)
{
    draw_ring(list, center, radius + 1.5f, 9.0f, color_faded(COLOR_INK, 0.6f));
    draw_arc(list, center, radius, 6.0f, share, COLOR_MINT);
}

void bears_draw_clock_pot(const Bears *game, const BearsLevel *level, const Pot *clock, float blend,
                          DrawList *list)
{
    const KindOfPot *const kind = &POT_KINDS[clock->kind];
    const float share = (float)clock->honey_ticks / (float)kind->delay_ticks;
    const float rattle = clock->honey_ticks < RATTLE_TICKS
                             ? 12.0f * angle_sine(60.0f * (float)clock->honey_ticks)
                             : 0.0f;
    draw_image(list, (Image){&kind->picture, min_int((int)((1.0f - share) * 4.0f), 3),
                             clock->position, .degrees = rattle});
    draw_time_left(clock->position, 46.5f, share, list);
    const Bear *const bear =
        clock->marked_bear == NO_BEAR ? NULL : &game->bears[clock->marked_bear];
    if (bear != NULL && bear->sprite.active && bear->waits_for_clock) {
        const Vec2 center = sprite_drawn_center(&bear->sprite, blend);
        draw_ring(list, center, bear_blast_radius(bear, level), 3.0f, COLOR_ROSE);
        draw_time_left(center, 0.85f * (float)bear->sprite.body.width, share, list);
    }
}
