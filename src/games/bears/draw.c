#include "games/bears/draw.h"

#include "core/angle.h"
#include "core/ease.h"
#include "games/bears/rules.h"

const Picture BEARS_POT_PICTURE = {"bears/pot", 4, 1, 64, 64};
static const Picture FUSE = {"bears/fuse", 4, 1, 40, 40};
static const Picture ROOM = {"rooms/nursery", 1, 1, CANVAS_WIDTH, CANVAS_HEIGHT};

enum {
    TICKS_PER_STEP = 9,
    BLINK_EVERY_TICKS = 230,
    BLINK_TICKS = 8,
    RANGE_DOTS = 72,
};

static const float SQUASH_DEPTH = 0.14f;

static Face face_of(const Bears *game, int index)
{
    static const Face waddle[] = {FACE_HAPPY, FACE_STEP_LEFT, FACE_HAPPY, FACE_STEP_RIGHT};
    const Bear *const bear = &game->bears[index];
    const int own_tick = game->tick + 37 * index; /* so that they do not all blink together */
    if (bear->fuse_ticks > 0) {
        return FACE_ALARMED;
    }
    if (bear->lured) {
        return FACE_HUNGRY;
    }
    if (bear->squash_ticks > 0) {
        return FACE_BUMPED;
    }
    if (own_tick % BLINK_EVERY_TICKS < BLINK_TICKS) {
        return FACE_BLINK;
    }
    return waddle[own_tick / TICKS_PER_STEP % 4];
}

static Vec2 squashed_size(const Bear *bear)
{
    const float left = (float)bear->squash_ticks / SQUASH_TICKS;
    const float flatten = SQUASH_DEPTH * left * angle_sine(270.0f * left - 180.0f);
    const float across = bear->squashed_sideways ? -flatten : flatten;
    return (Vec2){(float)bear->sprite.body.width * (1.0f + across),
                  (float)bear->sprite.body.height * (1.0f - across)};
}

static void draw_bear(const Bears *game, int index, const Look *look, DrawList *list)
{
    const Bear *const bear = &game->bears[index];
    const Vec2 center = sprite_drawn_center(&bear->sprite, look->blend);
    const Vec2 size = squashed_size(bear);
    if (bear->fuse_ticks > 0) {
        draw_image(list, (Image){&PICTURE_GLOW, .center = center, .size = vec2_scale(size, 2.6f),
                                 .tint = COLOR_AMBER});
    }
    draw_image(list, (Image){&PICTURE_BEAR, (int)face_of(game, index), center, .size = size});
    if (bear->fuse_ticks > 0) {
        const Vec2 on_head = {center.x, center.y - size.y / 2.0f - 12.0f};
        draw_image(list, (Image){&FUSE, game->tick / 4 % FUSE.columns, .center = on_head});
    }
}

static void draw_lure_range(const Bears *game, const Look *look, DrawList *list)
{
    const float age_ticks = (float)(HONEY_TICKS - game->pot.honey_ticks) + look->blend;
    const float radius = LURE_RANGE * ease_out(age_ticks / 10.0f);
    for (int dot = 0; dot < RANGE_DOTS; dot++) {
        const Vec2 way = angle_direction(360.0f * (float)dot / RANGE_DOTS + 0.08f * age_ticks);
        draw_disc(list, vec2_add(game->pot.position, vec2_scale(way, radius)), 3.0f,
                  color_faded(COLOR_HONEY, 0.7f));
    }
    draw_image(list, (Image){&PICTURE_GLOW, .center = game->pot.position, .size = {220, 220},
                             .tint = COLOR_AMBER});
}

/* Drawn again over the pot, which would often hide it. */
static void draw_marked_bear(const Bears *game, const Look *look, DrawList *list)
{
    const Bear *const bear = &game->bears[game->pot.marked_bear];
    const Vec2 center = sprite_drawn_center(&bear->sprite, look->blend);
    const Vec2 on_head = {center.x, center.y - (float)bear->sprite.body.height / 2.0f - 8.0f};
    draw_disc(list, center, bear_blast_radius(bear), color_faded(COLOR_BERRY, 0.22f));
    draw_ring(list, center, bear_blast_radius(bear), 3.0f, COLOR_ROSE);
    draw_bear(game, game->pot.marked_bear, look, list);
    draw_image(list, (Image){&FUSE, 1, on_head, .size = {28, 28}});
}

static void draw_pot(const Bears *game, const Look *look, DrawList *list)
{
    const Pot *const pot = &game->pot;
    const float honey = (float)pot->honey_ticks / HONEY_TICKS;
    const int frame = min_int((int)((1.0f - honey) * 4.0f), 3);
    draw_image(list, (Image){&BEARS_POT_PICTURE, frame, .center = pot->position});
    if (pot->marked_bear != NO_BEAR) {
        draw_marked_bear(game, look, list);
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

void bears_draw(const Bears *game, const BearsStage *stage, const Look *look, DrawList *list)
{
    (void)stage;
    draw_backdrop(list, &ROOM);
    if (game->pot.is_down) {
        draw_lure_range(game, look, list);
    }
    for (int i = 0; i < game->blast_count; i++) {
        draw_blast(bears_blast(game, i), list);
    }
    for (int i = 0; i < game->bear_count; i++) {
        if (game->bears[i].sprite.active) {
            draw_bear(game, i, look, list);
        }
    }
    if (game->pot.is_down) {
        draw_pot(game, look, list);
    }
}
