/* The chain reaction: a lit bear explodes on the first it touches, and blasts catch more. */
#include "games/bears/cues.h"
#include "games/bears/rules.h"

float bear_blast_radius(const Bear *bear)
{
    return (float)bear->sprite.body.width * BLAST_PER_SIZE;
}

/* It grows, holds and shrinks. */
Circle blast_circle(const Blast *blast)
{
    const float growing = (float)blast->age_ticks / BLAST_GROW_TICKS;
    const float shrinking = (float)(BLAST_TICKS - blast->age_ticks) / BLAST_SHRINK_TICKS;
    const float share = min_float(1.0f, min_float(growing, shrinking));
    return (Circle){blast->center, blast->full_radius * share};
}

static void explode(const BearsTick *tick, Vec2 center, float radius, Box overlap)
{
    bears_blasts(tick->game)[tick->game->blast_count++] = (Blast){center, radius, 0};
    events_add(tick->events,
               (Event){&BEARS_EXPLOSION, center, .overlap = overlap, .radius = radius});
}

static void catch_bear(const BearsTick *tick, Bear *bear)
{
    Bears *const game = tick->game;
    const Vec2 center = bear->sprite.body.center;
    const int stars_before = bears_stars(game, &tick->stage->level);
    game->lit_bears -= bear->fuse_ticks > 0;
    bear->fuse_ticks = 0;
    bear->sprite.active = false;
    game->bears_left--;
    game->caught++;
    game->chain++;
    game->best_chain = max_int(game->best_chain, game->chain);

    const int points = POINTS_PER_LINK * game->chain;
    game->score += points;
    events_add(tick->events, (Event){&BEARS_CATCH, center, .points = points, .count = game->chain});
    if (game->chain == CHAIN_FOR_A_POT) {
        game->pots_left++;
        events_add_at(tick->events, &BEARS_EXTRA_POT, center);
    }
    if (bears_stars(game, &tick->stage->level) > stars_before) {
        events_add_at(tick->events, stars_before == 0 ? &BEARS_QUOTA : &BEARS_STAR, center);
    }
}

static void burst_bear(const BearsTick *tick, Bear *bear)
{
    catch_bear(tick, bear);
    explode(tick, bear->sprite.body.center, bear_blast_radius(bear), (Box){0});
}

/* Lecture 1. The grid has found that their boxes overlap; only now are pixels worth testing. */
static void explode_if_touching(const BearsTick *tick, Bear *a, Bear *b)
{
    const Box box_a = sprite_box(&a->sprite);
    const Box box_b = sprite_box(&b->sprite);
    const Point offset = {box_b.x - box_a.x, box_b.y - box_a.y};
    if (mask_overlaps(tick->stage->mask, tick->stage->mask, offset)) {
        const Box overlap = box_intersection(box_a, box_b);
        catch_bear(tick, a);
        catch_bear(tick, b);
        explode(tick, box_center(overlap), max_float(bear_blast_radius(a), bear_blast_radius(b)),
                overlap);
    }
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
            burst_bear(tick, bear);
        } else if (bear->fuse_ticks > 1) {
            bear->fuse_ticks--;
        }
    }
}

static void catch_bears_in(const BearsTick *tick, Circle circle)
{
    const int count = crowd_find_near(tick->stage, circle_bounds(circle));
    for (int i = 0; i < count; i++) {
        Bear *const bear = &tick->game->bears[tick->stage->nearby[i]];
        if (circle_overlaps_box(circle, sprite_box(&bear->sprite))) {
            burst_bear(tick, bear);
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
        catch_bears_in(tick, blast_circle(blast));
    }
    remove_spent_blasts(tick->game);
}
