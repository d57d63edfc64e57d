#include "games/bears/draw.h"

#include "games/bears/chain.h"
#include "games/bears/draw_boss.h"
#include "games/bears/draw_floor.h"
#include "games/bears/draw_furniture.h"
#include "games/bears/draw_hand.h"
#include "games/bears/goals.h"
#include "games/bears/match.h"
#include "games/bears/pot.h"

#include "core/angle.h"
#include "core/ease.h"
#include "sim/seat_badge.h"

const Picture BEARS_POT_PICTURE = {"bears/pot", 4, 1, 64, 64};
const Picture BEARS_HAT_PICTURE = {"bears/hat", 2, 1, 48, 56};
static const Picture FUSE = {"bears/fuse", 4, 1, 40, 40};
static const Picture FLYING_ROCKET = {"bears/rocket_flying", 2, 1, 96, 64};

enum {
    TICKS_PER_STEP = 9,
    BLINK_EVERY_TICKS = 230,
    BLINK_TICKS = 8,
    RANGE_DOTS = 72,
    PATH_DOTS = 4,
    TICKS_PER_PATH_DOT = 12,
    HAT_HEIGHT = 26, /* from the top of the head to the wick */
};

static const float SMALLEST_PICTURE = 3.5f; /* on the canvas; a smaller bear is a dot */
static const float SQUASH_DEPTH = 0.14f;

static Face face_of(const Bears *game, int index)
{
    static const Face waddle[] = {FACE_HAPPY, FACE_STEP_LEFT, FACE_HAPPY, FACE_STEP_RIGHT};
    const Bear *const bear = &game->bears[index];
    const int own_tick = game->tick + 37 * index; /* so that they do not all blink together */
    const bool frightened_cub = bear->in_danger && bear_kind(bear)->must_be_spared;
    if (bear->fuse_ticks > 0 || frightened_cub) {
        return FACE_ALARMED;
    }
    if (bear->lured && bear->is_peppered) {
        return FACE_BUMPED;
    }
    if (bear->lured) {
        return FACE_HUNGRY;
    }
    if (bear->squash_ticks > 0 || (bear->safe_ticks > 0 && bear->kind == BEAR_BARE_KNIGHT)) {
        return FACE_BUMPED;
    }
    if (own_tick % BLINK_EVERY_TICKS < BLINK_TICKS) {
        return FACE_BLINK;
    }
    return waddle[own_tick / (bear->pace > 0.0f ? TICKS_PER_STEP : 4 * TICKS_PER_STEP) % 4];
}

static Vec2 squashed_size(const Bear *bear)
{
    const float left = (float)bear->squash_ticks / SQUASH_TICKS;
    const float flatten =
        left > 0.0f ? SQUASH_DEPTH * left * angle_sine(270.0f * left - 180.0f) : 0.0f;
    const float across = bear->squashed_sideways ? -flatten : flatten;
    return (Vec2){(float)bear->sprite.body.width * (1.0f + across),
                  (float)bear->sprite.body.height * (1.0f - across)};
}

/* A Cub always wears a halo, and it turns to a warning when the chain would reach it. */
static void draw_cub_mark(const Bear *cub, Vec2 center, DrawList *list)
{
    const float radius = 0.8f * (float)cub->sprite.body.width;
    draw_disc(list, center, radius, color_faded(cub->in_danger ? COLOR_BERRY : COLOR_SKY, 0.4f));
    draw_ring(list, center, radius, cub->in_danger ? 4.0f : 2.0f, COLOR_WHITE);
    if (cub->in_danger) {
        const TextStyle style = {
            .size = 36.0f, .color = COLOR_WHITE, .outline = COLOR_BERRY, .align = ALIGN_CENTER};
        draw_text(list, (Vec2){center.x, center.y - radius - 16.0f}, style, "!");
    }
}

/* A halo picks it out of a crowd, and dots show where it is going. */
static void draw_fuse_mark(const Bear *bear, Vec2 center, DrawList *list)
{
    const float radius = 0.74f * (float)bear->sprite.body.width;
    draw_disc(list, center, radius, color_faded(COLOR_HONEY, 0.75f));
    draw_ring(list, center, radius, 3.0f, COLOR_WHITE);
    for (int dot = 1; bear->pace > 0.0f && dot <= PATH_DOTS; dot++) {
        const float ahead = radius + bear->pace * (float)(dot * TICKS_PER_PATH_DOT) / 2.0f;
        draw_disc(list, vec2_add(center, vec2_scale(bear->facing, ahead)), 5.0f - 0.6f * (float)dot,
                  COLOR_WHITE);
    }
}

/* Where a flame sits: on the head, or on the wick of a hat. */
static Vec2 flame_spot(const Bear *bear, Vec2 center)
{
    const float above = 10.0f + (bear->wears_fuse ? HAT_HEIGHT : 0.0f);
    return (Vec2){center.x, center.y - (float)bear->sprite.body.height / 2.0f - above};
}

static void draw_bear(const Bears *game, int index, const Look *look, DrawList *list)
{
    const Bear *const bear = &game->bears[index];
    const KindOfBear *const kind = bear_kind(bear);
    const Vec2 center = sprite_drawn_center(&bear->sprite, look->blend);
    const Vec2 size = squashed_size(bear);
    if (bear->fuse_ticks > 0) {
        draw_image(list, (Image){&PICTURE_GLOW, .center = center, .size = vec2_scale(size, 2.6f),
                                 .tint = COLOR_AMBER});
    }
    if (kind->flies) {
        const Vec2 tip = vec2_add(center, vec2_scale(bear->facing, size.x));
        draw_arrow(list, center, tip, 3.5f, COLOR_CREAM);
    }
    if (kind->must_be_spared) {
        draw_cub_mark(bear, center, list);
    }
    if (bear->wears_fuse) {
        draw_fuse_mark(bear, center, list);
    }
    draw_image(list, (Image){&kind->picture, (int)face_of(game, index), center, .size = size});
    if (bear->wears_fuse) {
        const Vec2 on_head = {center.x, center.y - size.y / 2.0f - 14.0f};
        draw_image(list, (Image){&BEARS_HAT_PICTURE, game->tick / (2 * TICKS_PER_STEP) % 2,
                                 .center = on_head});
    }
    if (bear->safe_ticks > 0) {
        draw_ring(list, center, 0.75f * size.x, 2.5f,
                  color_faded(COLOR_SKY, (float)bear->safe_ticks / 20.0f));
    }
    if (bear->fuse_ticks > 0) {
        draw_image(list, (Image){&FUSE, game->tick / 4 % FUSE.columns,
                                 .center = flame_spot(bear, center)});
    }
}

static void draw_flying_rocket(const Bears *game, const Bear *rocket, float blend, DrawList *list)
{
    const float height = (float)rocket->sprite.body.height;
    draw_image(list, (Image){&FLYING_ROCKET, game->tick / 4 % 2,
                             sprite_drawn_center(&rocket->sprite, blend),
                             .size = {1.5f * height, height}, .degrees = angle_of(rocket->facing)});
}

/* A ring of dots, where it lies in the room. */
static void draw_reach(const BearsLevel *level, Circle reach, float turn, float dot_radius,
                       DrawList *list)
{
    for (int dot = 0; dot < RANGE_DOTS; dot++) {
        const Vec2 way = angle_direction(360.0f * (float)dot / RANGE_DOTS + turn);
        const Vec2 center = vec2_add(reach.center, vec2_scale(way, reach.radius));
        if (box_contains(level->room, point_nearest(center))) {
            draw_disc(list, center, dot_radius, color_faded(COLOR_HONEY, 0.22f * dot_radius));
        }
    }
}

static void draw_lure_range(const Pot *pot, const BearsLevel *level, const Look *look,
                            DrawList *list)
{
    const float age_ticks = (float)(level->honey_ticks - pot->honey_ticks) + look->blend;
    const float radius = pot_range(pot, level).radius * ease_out(age_ticks / 10.0f);
    draw_reach(level, (Circle){pot->position, radius}, 0.08f * age_ticks, 4.0f, list);
    draw_image(list, (Image){&PICTURE_GLOW, .center = pot->position, .size = {220, 220},
                             .tint = COLOR_AMBER});
}

/* Drawn again over the pot, which would often hide it. */
static void draw_marked_bear(const Bears *game, const Pot *pot, const BearsLevel *level,
                             const Look *look, DrawList *list)
{
    const Bear *const bear = &game->bears[pot->marked_bear];
    const Vec2 center = sprite_drawn_center(&bear->sprite, look->blend);
    draw_disc(list, center, bear_blast_radius(bear, level), color_faded(COLOR_BERRY, 0.22f));
    draw_ring(list, center, bear_blast_radius(bear, level), 3.0f, COLOR_ROSE);
    draw_bear(game, pot->marked_bear, look, list);
    draw_image(list, (Image){&FUSE, 1, flame_spot(bear, center), .size = {28, 28}});
}

static void draw_pot(const Bears *game, const Pot *pot, const BearsLevel *level, const Look *look,
                     DrawList *list)
{
    const float honey = (float)pot->honey_ticks / (float)level->honey_ticks;
    const int frame = min_int((int)((1.0f - honey) * 4.0f), 3);
    draw_image(list, (Image){&POT_KINDS[pot->kind].picture, frame, .center = pot->position});
    if (pot->marked_bear != NO_BEAR) {
        draw_marked_bear(game, pot, level, look, list);
    }
    draw_ring(list, pot->position, 48.0f, 9.0f, color_faded(COLOR_INK, 0.6f));
    draw_arc(list, pot->position, 46.5f, 6.0f, honey, COLOR_HONEY);
}

/* The strip's first two frames grow and its last two break up, in step with the circle. */
static void draw_blast(const Blast *blast, DrawList *list)
{
    const int age = blast->age_ticks;
    const int held = age - BLAST_GROW_TICKS;
    const int shrunk = held - BLAST_HOLD_TICKS;
    int frame = 2 * age / BLAST_GROW_TICKS;
    if (shrunk >= 0) {
        frame = 7 + 2 * shrunk / BLAST_SHRINK_TICKS;
    } else if (held >= 0) {
        frame = 2 + 5 * held / BLAST_HOLD_TICKS;
    }
    const float across = 2.1f * blast->full_radius;
    draw_image(list, (Image){&PICTURE_EXPLOSION, frame, blast->center, .size = {across, across}});
}

static void draw_crowd(const Bears *game, const Look *look, DrawList *list)
{
    const Box seen = view_visible(list->view);
    for (int i = 0; i < game->blast_count; i++) {
        draw_blast(bears_blast(game, i), list);
    }
    for (int i = 0; i < game->bear_count; i++) {
        const Bear *const bear = &game->bears[i];
        if (bear->sprite.active && !bear->wears_fuse && bear_is_near(bear, seen)) {
            draw_bear(game, i, look, list);
        } else if (bear->flight_ticks > 0) {
            draw_flying_rocket(game, bear, look->blend, list);
        }
    }
    for (int i = 0; game->fuses_worn > 0 && i < game->bear_count; i++) {
        if (game->bears[i].wears_fuse) {
            draw_bear(game, i, look, list); /* last, so that no crowd hides a hat */
        }
    }
}

/* A bear only a pixel or two across is a dot of fur, and a blast a dot of light. */
static void draw_from_afar(const Bears *game, const BearsLevel *level, float blend, DrawList *list)
{
    draw_dots(list, (float)level->bear_size, COLOR_FUR);
    for (int i = 0; i < game->bear_count; i++) {
        if (game->bears[i].sprite.active) {
            draw_dot(list, sprite_drawn_center(&game->bears[i].sprite, blend));
        }
    }
    draw_dots(list, 2.4f * (float)level->bear_size, COLOR_CREAM);
    for (int i = 0; i < game->blast_count; i++) {
        draw_dot(list, bears_blast(game, i)->center);
    }
}

/* How far the pot's smell carries, or would if it were set down now. */
static void draw_smell(const Bears *game, const Paw *paw, const BearsLevel *level, const Look *look,
                       DrawList *list)
{
    if (paw->clock.is_down) {
        draw_reach(level, pot_range(&paw->clock, level), 0.0f, 4.0f, list);
    }
    if (paw->pot.is_down) {
        draw_lure_range(&paw->pot, level, look, list);
    } else if (!look->watching && level->shows_reach && paw->pots_left > 0 &&
               game->outcome == OUTCOME_PLAYING && !bears_is_too_soon_to_feed(game, level)) {
        const Vec2 aim = view_from_canvas(
            list->view, vec2_lerp(paw->cursor.previous, paw->cursor.position, look->blend));
        draw_reach(level, pot_range(&(Pot){paw->chosen, .position = aim}, level), 0.0f, 2.7f, list);
    }
}

/* Whose each blast is, which changes at a stroke when a chain is stolen. */
static void draw_blast_owners(const Bears *game, DrawList *list)
{
    for (int i = 0; i < game->blast_count; i++) {
        const Blast *const blast = bears_blast(game, i);
        const Circle circle = blast_circle(blast);
        draw_ring(list, circle.center, circle.radius, 5.0f, SEAT_COLORS[blast->seat]);
        seat_draw_badge(list, blast->seat, circle.center);
    }
}

void bears_draw(const Bears *game, const BearsStage *stage, const Look *look, DrawList *list)
{
    const BearsLevel *const level = &stage->level;
    draw_backdrop(list, &DECORS[level->decor].backdrop);
    bears_draw_floor(level, list);
    bears_draw_furniture(game, stage, look->blend, list);
    if (level->hand[0] != '\0') {
        bears_draw_spills(game, level, look->blend, list);
    }
    if (level->has_boss) {
        bears_draw_boss(game, look->blend, list);
    }
    for (int seat = 0; seat < game->paw_count; seat++) {
        draw_smell(game, &game->paws[seat], level, look, list);
    }
    if ((float)level->bear_size * list->view.scale < SMALLEST_PICTURE) {
        draw_from_afar(game, level, look->blend, list);
    } else {
        draw_crowd(game, look, list);
    }
    if (match_is_on(game, level)) {
        draw_blast_owners(game, list);
    }
    for (int seat = 0; seat < game->paw_count; seat++) {
        if (game->paws[seat].clock.is_down) {
            bears_draw_clock_pot(game, level, &game->paws[seat].clock, look->blend, list);
        }
        if (game->paws[seat].pot.is_down) {
            draw_pot(game, &game->paws[seat].pot, level, look, list);
        }
    }
    if (level->has_boss) {
        bears_draw_boss_marks(game, look->blend, list);
    }
}
