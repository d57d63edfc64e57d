#include "games/bears/chain.h"

#include <assert.h>

#include "collide/bounce.h"
#include "games/bears/catch.h"
#include "games/bears/crowd.h"
#include "games/bears/cues.h"
#include "games/bears/furniture.h"
#include "games/bears/match.h"

float bear_blast_radius(const Bear *bear, const BearsLevel *level)
{
    return (float)level->bear_size * bear_kind(bear)->blast;
}

/* It grows, holds and shrinks. */
Circle blast_circle(const Blast *blast)
{
    const float growing = (float)blast->age_ticks / BLAST_GROW_TICKS;
    const float shrinking = (float)(BLAST_TICKS - blast->age_ticks) / BLAST_SHRINK_TICKS;
    const float share = min_float(1.0f, min_float(growing, shrinking));
    return (Circle){blast->center, blast->full_radius * share};
}

static void explode(const BearsTick *tick, Circle blast, Box overlap, int seat)
{
    Bears *const game = tick->game;
    if (game->blast_count < game->blast_capacity) {
        bears_blasts(game)[game->blast_count++] =
            (Blast){blast.center, blast.radius, 0, (int16_t)seat};
        events_add(tick->events, (Event){&BEARS_EXPLOSION, blast.center, .overlap = overlap,
                                         .radius = blast.radius});
    }
}

static Circle own_blast(const BearsTick *tick, const Bear *bear)
{
    return (Circle){bear->sprite.body.center, bear_blast_radius(bear, &tick->stage->level)};
}

/* In a match, a lit bear that bursts against a rival's blast takes over the whole chain. */
static void steal_chain_at(const BearsTick *tick, Circle burst, int thief)
{
    const Bears *const game = tick->game;
    for (int i = 0; match_is_on(game, &tick->stage->level) && i < game->blast_count; i++) {
        const Blast *const blast = bears_blast(game, i);
        if (blast->seat != thief && circle_overlaps(burst, blast_circle(blast))) {
            match_hand_over_chain(tick, thief, burst.center);
            return;
        }
    }
}

static void burst_bear(const BearsTick *tick, Bear *bear, Vec2 cause, int seat)
{
    const Circle blast = own_blast(tick, bear);
    if (bear->fuse_ticks > 0) {
        steal_chain_at(tick, blast, bear->seat);
    }
    if (catch_in_blast(tick, bear, cause, seat)) {
        explode(tick, blast, (Box){0}, bear->seat);
    }
}

/* Lecture 1. The grid has found that their boxes overlap; only now are pixels worth testing. */
static void explode_if_touching(const BearsTick *tick, Bear *a, Bear *b)
{
    const Box box_a = sprite_box(&a->sprite);
    const Box box_b = sprite_box(&b->sprite);
    const Point offset = {box_b.x - box_a.x, box_b.y - box_a.y};
    if (!mask_overlaps(tick->stage->masks[a->kind], tick->stage->masks[b->kind], offset)) {
        return;
    }
    const Box overlap = box_intersection(box_a, box_b);
    const Circle blast = {box_center(overlap),
                          max_float(own_blast(tick, a).radius, own_blast(tick, b).radius)};
    const int seat = a->fuse_ticks > 0 ? a->seat : b->seat;
    steal_chain_at(tick, blast, seat);
    catch_in_blast(tick, a, blast.center, seat);
    catch_in_blast(tick, b, blast.center, seat);
    explode(tick, blast, overlap, seat);
}

void chain_burn_fuses(const BearsTick *tick)
{
    Bears *const game = tick->game;
    for (size_t i = 0; game->lit_bears > 0 && i < tick->stage->pair_count; i++) {
        Bear *const a = &game->bears[tick->stage->pairs[i].a];
        Bear *const b = &game->bears[tick->stage->pairs[i].b];
        if (a->sprite.active && b->sprite.active && (a->fuse_ticks > 0 || b->fuse_ticks > 0)) {
            explode_if_touching(tick, a, b);
        }
    }
    for (int i = 0; game->lit_bears > 0 && i < game->bear_count; i++) {
        Bear *const bear = &game->bears[i];
        if (bear->fuse_ticks == 1) {
            burst_bear(tick, bear, bear->sprite.body.center, bear->seat);
        } else if (bear->fuse_ticks > 1) {
            bear->fuse_ticks--;
        }
    }
}

/* A Rocket flies over everything but the walls. */
void chain_fly_rockets(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    for (int i = 0; game->flying_rockets > 0 && i < game->bear_count; i++) {
        Bear *const rocket = &game->bears[i];
        Body *const body = &rocket->sprite.body;
        if (rocket->flight_ticks == 0) {
            continue;
        }
        rocket->sprite.previous = body->center;
        body->velocity = vec2_scale(rocket->facing, ROCKET_SPEED);
        body->center = vec2_add(body->center, body->velocity);
        rocket->flight_ticks =
            bounce_off_walls(body, level->room).hit ? 0 : rocket->flight_ticks - 1;
        game->flying_rockets -= rocket->flight_ticks == 0;
        if (rocket->flight_ticks % ROCKET_PUFF_EVERY_TICKS == 0) {
            explode(tick, (Circle){body->center, ROCKET_PUFF_SIZE * (float)level->bear_size},
                    (Box){0}, rocket->seat);
        }
    }
}

static void catch_bears_in(const BearsTick *tick, const Blast *blast)
{
    const Circle circle = blast_circle(blast);
    const int count = crowd_find_near(tick->stage, circle_bounds(circle));
    for (int i = 0; i < count; i++) {
        Bear *const bear = &tick->game->bears[tick->stage->nearby[i]];
        if (circle_overlaps_box(circle, sprite_box(&bear->sprite))) {
            burst_bear(tick, bear, circle.center, blast->seat);
        }
    }
}

static void remove_spent_blasts(Bears *game)
{
    Blast *const blasts = bears_blasts(game);
    int kept = 0;
    for (int i = 0; i < game->blast_count; i++) {
        if (blasts[i].age_ticks < BLAST_TICKS) {
            blasts[kept++] = blasts[i];
        }
    }
    game->blast_count = kept;
}

void chain_spread_blasts(const BearsTick *tick)
{
    /* The blasts that these set off wait for the next tick. */
    const int burning = tick->game->blast_count;
    for (int i = 0; i < burning; i++) {
        Blast *const blast = &bears_blasts(tick->game)[i];
        blast->age_ticks++;
        catch_bears_in(tick, blast);
        if (blast->age_ticks == BLAST_GROW_TICKS) {
            furniture_chip_forts(tick, blast_circle(blast));
        }
    }
    remove_spent_blasts(tick->game);
}

/* Follows the chain that there would be if nobody moved, so that a Cub can look worried. */
void chain_mark_danger(const BearsTick *tick, const Pot *pot)
{
    Bears *const game = tick->game;
    BearsStage *const stage = tick->stage;
    if (!stage->has_cubs || !pot->is_down || pot->marked_bear == NO_BEAR) {
        return;
    }
    int queued = 0;
    stage->queue[queued++] = pot->marked_bear;
    game->bears[pot->marked_bear].in_danger = true;
    for (int next = 0; next < queued; next++) {
        Circle blast = own_blast(tick, &game->bears[stage->queue[next]]);
        blast.radius += DANGER_MARGIN;
        const int count = crowd_find_near(stage, circle_bounds(blast));
        for (int i = 0; i < count; i++) {
            Bear *const bear = &game->bears[stage->nearby[i]];
            if (bear->in_danger || !circle_overlaps_box(blast, sprite_box(&bear->sprite))) {
                continue;
            }
            bear->in_danger = true;
            if (!bear_kind(bear)->has_helmet && !bear_kind(bear)->must_be_spared) {
                assert(queued < stage->capacity && "each bear is queued only once");
                stage->queue[queued++] = (int)stage->nearby[i];
            }
        }
    }
}
