#include "games/bears/catch.h"

#include "core/angle.h"
#include "games/bears/cues.h"
#include "games/bears/goals.h"
#include "games/bears/match.h"
#include "games/bears/spawn.h"
#include "sim/steer.h"

void catch_add_points(Bears *game, int points)
{
    Paw *const paw = &game->paws[game->chain_seat];
    paw->score = score_plus(paw->score, points);
    game->score = score_plus(game->score, points);
}

static void score_catch(const BearsTick *tick, Vec2 center)
{
    Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    const int stars_before = bears_stars(game, level);
    game->bears_left--;
    game->caught++;
    game->chain++;
    game->best_chain = max_int(game->best_chain, game->chain);
    game->last_catch_tick = game->tick;

    Paw *const paw = &game->paws[game->chain_seat];
    const int link = match_is_on(game, level) ? ++paw->chain : game->chain;
    const int points = POINTS_PER_LINK * link;
    const int shown = level->shows_points ? points : 0;
    catch_add_points(game, points);
    events_add(tick->events, (Event){&BEARS_CATCH, center, .points = shown, .count = link});
    if (game->chain == level->feed_after) {
        events_add_at(tick->events, &BEARS_FEED, center);
    }
    if (link == level->chain_for_a_pot) {
        paw->pots_left++;
        events_add_at(tick->events, &BEARS_EXTRA_POT, center);
    }
    if (bears_stars(game, level) > stars_before && level->shows_points &&
        !match_is_on(game, level)) {
        events_add_at(tick->events, stars_before == 0 ? &BEARS_QUOTA : &BEARS_STAR, center);
    }
}

static void knock_helmet_off(const BearsTick *tick, Bear *knight, Vec2 blast_center)
{
    Body *const body = &knight->sprite.body;
    const Vec2 flung = steer_flee(body->center, blast_center, FLUNG_SPEED);
    knight->kind = BEAR_BARE_KNIGHT;
    knight->safe_ticks = SAFE_TICKS;
    body->velocity = vec2_is_zero(flung) ? body->velocity : flung;
    events_add_at(tick->events, &BEARS_HELMET, body->center);
}

static void lose_cub(const BearsTick *tick, Bear *cub)
{
    cub->sprite.active = false;
    tick->game->cubs_caught++;
    catch_add_points(tick->game, -CUB_PENALTY);
    events_add_at(tick->events, &BEARS_CUB, cub->sprite.body.center);
}

/* The parent is a copy, because one of the two may take its place in the array. */
static void split(const BearsTick *tick, Bear parent)
{
    const float pace = max_float(parent.pace, WAKING_PACE);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 way = angle_rotate(parent.facing, 90.0f * (float)side);
        spawn_newcomer(tick, BEAR_NESTLING, parent.sprite.body.center, vec2_scale(way, FLUNG_SPEED),
                       pace);
    }
    events_add_at(tick->events, &BEARS_SPLIT, parent.sprite.body.center);
}

bool catch_in_blast(const BearsTick *tick, Bear *bear, Vec2 blast_center, int seat)
{
    const KindOfBear *const kind = bear_kind(bear);
    const bool is_lit = bear->fuse_ticks > 0; /* nothing saves a bear from its own fuse */
    if (bear->safe_ticks > 0 && !is_lit) {
        return false;
    }
    if (kind->has_helmet && !is_lit) {
        knock_helmet_off(tick, bear, blast_center);
        return false;
    }
    bear->seat = (int16_t)(is_lit ? bear->seat : seat);
    tick->game->chain_seat = bear->seat;
    if (kind->must_be_spared) {
        lose_cub(tick, bear);
        return false;
    }
    tick->game->lit_bears -= is_lit;
    tick->game->fuses_worn -= bear->wears_fuse;
    bear->wears_fuse = false;
    bear->fuse_ticks = 0;
    bear->sprite.active = false;
    score_catch(tick, bear->sprite.body.center);
    if (kind->flies) {
        bear->flight_ticks = ROCKET_FLIGHT_TICKS;
        tick->game->flying_rockets++;
        events_add_at(tick->events, &BEARS_LAUNCH, bear->sprite.body.center);
    }
    if (kind->splits) {
        split(tick, *bear);
    }
    return true;
}
