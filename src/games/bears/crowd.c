#include "games/bears/crowd.h"

#include <assert.h>

#include "collide/bounce.h"
#include "collide/separate.h"
#include "games/bears/cues.h"
#include "games/bears/furniture.h"

/* Bears that only lean on each other neither wobble nor make a sound. */
static const float GENTLEST_BUMP = 1.5f;
static const float STUCK_MASS = 1000.0f; /* so that others bounce off a bear in jam */

static void squash(Bear *bear, Vec2 normal)
{
    bear->squash_ticks = SQUASH_TICKS;
    bear->squashed_sideways = fabsf(normal.x) > fabsf(normal.y);
}

/* Bumps pass speed from one bear to another. Without this, some would end up standing still. */
static void recover_pace(Bear *bear)
{
    Vec2 *const velocity = &bear->sprite.body.velocity;
    const float speed = vec2_length(*velocity);
    if (speed > 0.0f && bear->pace > 0.0f) {
        bear->facing = vec2_scale(*velocity, 1.0f / speed);
    }
    if (!bear->lured && speed > 0.0f) {
        *velocity = vec2_scale(*velocity, lerp(speed, bear->pace, PACE_RECOVERY) / speed);
    } else if (!bear->lured) {
        *velocity = vec2_scale(bear->facing, bear->pace * PACE_RECOVERY);
    }
}

/* Any faster, and one tick could take it past the middle of the thinnest block, which would then
 * push it out of the far side. The 2 allows for rounding. */
static void limit_speed(Body *body)
{
    const float top_speed = (float)(body->width + THINNEST_FURNITURE) / 2.0f - 2.0f;
    const float speed = vec2_length(body->velocity);
    if (speed > top_speed) {
        body->velocity = vec2_scale(body->velocity, top_speed / speed);
    }
}

void crowd_move(const BearsTick *tick)
{
    for (int i = 0; i < tick->game->bear_count; i++) {
        Bear *const bear = &tick->game->bears[i];
        if (!bear->sprite.active) {
            continue;
        }
        recover_pace(bear);
        limit_speed(&bear->sprite.body);
        bear->pocket_hits = bear->lured ? 0 : bear->pocket_hits; /* it leans there on purpose */
        bear->lured = false;
        bear->in_danger = false;
        bear->safe_ticks = max_int(bear->safe_ticks - 1, 0);
        bear->squash_ticks = max_int(bear->squash_ticks - 1, 0);
        bear->stuck_ticks = max_int(bear->stuck_ticks - 1, 0);
        if (bear->stuck_ticks > 0) {
            /* Once free, it goes the way that it faces. */
            bear->sprite.body.velocity = (Vec2){0.0f, 0.0f};
        }
        sprite_move(&bear->sprite);
        const Contact wall = bounce_off_walls(&bear->sprite.body, tick->stage->level.room);
        if (wall.hit) {
            squash(bear, wall.normal);
            events_add_contact(tick->events, &BEARS_BOUNCE, wall);
        }
        const Contact furniture = furniture_bounce(tick, bear);
        if (furniture.hit) {
            squash(bear, furniture.normal);
        }
        if (tick->stage->level.furniture_count > 0) {
            furniture_free_if_wedged(tick, bear, furniture.hit);
        }
    }
}

void crowd_find_contacts(const BearsTick *tick)
{
    BearsStage *const stage = tick->stage;
    assert(tick->game->bear_count <= stage->capacity && "this state belongs to another stage");
    const size_t count = (size_t)tick->game->bear_count;
    for (size_t i = 0; i < count; i++) {
        stage->boxes[i] = sprite_box(&tick->game->bears[i].sprite);
    }
    const size_t found =
        grid_find_pairs(stage->grid, stage->boxes, count, stage->pairs, stage->pair_capacity);
    stage->pair_count = found < stage->pair_capacity ? found : stage->pair_capacity;
}

int crowd_find_near(BearsStage *stage, Box area)
{
    return (int)grid_find_near(stage->grid, area, stage->nearby, (size_t)stage->capacity);
}

/* A lit bear passes into the others, or their pixels could never meet. A wedged one squeezes
 * past them, or two in one pocket would hold each other there. */
static bool is_solid(const Bear *bear)
{
    return bear->sprite.active && bear->fuse_ticks == 0 && !bear_is_wedged(bear);
}

static void wake(const BearsTick *tick, Bear *bear)
{
    if (bear_kind(bear)->is_asleep) {
        bear->kind = BEAR_WOKEN;
        bear->pace = WAKING_PACE;
        events_add_at(tick->events, &BEARS_WAKE, bear->sprite.body.center);
    }
}

/* A push may not put a bear through a wall or into the furniture. */
static void stay_clear(const BearsTick *tick, Bear *bear, Vec2 before_push)
{
    Body *const body = &bear->sprite.body;
    bounce_off_walls(body, tick->stage->level.room);
    if (tick->stage->level.furniture_count > 0 &&
        furniture_overlaps(tick, body_box(*body), bear->kind)) {
        body->center = before_push;
    }
}

static float mass_of(const Bear *bear)
{
    return bear->stuck_ticks > 0 ? STUCK_MASS : bear_kind(bear)->mass;
}

static void bump(const BearsTick *tick, Bear *a, Bear *b)
{
    const Body a_before = a->sprite.body;
    const Body b_before = b->sprite.body;
    const Contact contact =
        separate_bodies(&a->sprite.body, mass_of(a), &b->sprite.body, mass_of(b));
    if (!contact.hit) {
        return;
    }
    stay_clear(tick, a, a_before.center);
    stay_clear(tick, b, b_before.center);
    const float closing_speed =
        vec2_dot(vec2_subtract(b_before.velocity, a_before.velocity), contact.normal);
    if (closing_speed > 0.0f) {
        wake(tick, a);
        wake(tick, b);
    }
    if (closing_speed > GENTLEST_BUMP) {
        squash(a, contact.normal);
        squash(b, contact.normal);
        events_add_contact(tick->events, &BEARS_BUMP, contact);
    }
}

void crowd_push_apart(const BearsTick *tick)
{
    for (size_t i = 0; i < tick->stage->pair_count; i++) {
        Bear *const a = &tick->game->bears[tick->stage->pairs[i].a];
        Bear *const b = &tick->game->bears[tick->stage->pairs[i].b];
        if (is_solid(a) && is_solid(b)) {
            bump(tick, a, b);
        }
    }
}
