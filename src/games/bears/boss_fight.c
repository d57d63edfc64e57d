#include "games/bears/boss_fight.h"

#include "collide/bounce.h"
#include "core/angle.h"
#include "games/bears/catch.h"
#include "games/bears/chain.h"
#include "games/bears/cues.h"
#include "games/bears/furniture.h"
#include "games/bears/goals.h"
#include "games/bears/spawn.h"
#include "sim/steer.h"

enum {
    POINTS_PER_HIT = 1000,
    THROW_EVERY_TICKS = 10,
    MOST_EXTRA_BEARS = 6, /* over the level's crowd, after which it throws no more */
};

static const float TOP_SPEED = 2.5f;
static const float FIRST_SPOT_DEGREES = 90.0f;
static const float SPOT_FLIGHT_DEGREES = 130.0f; /* how far round a hit sends the weak spot */
static const float GUST_PUSH = 0.6f;
static const float GUST_SPEED = 7.0f;

void boss_fight_start(Bears *game, const BearsLevel *level)
{
    if (level->has_boss) {
        const Vec2 home = point_to_vec2(level->boss.at);
        game->boss = (Boss){level->boss.kind, home, home, .spot_degrees = FIRST_SPOT_DEGREES};
    }
}

/* It chases a point that goes round a figure of eight, so a new phase never makes it jump. */
static void roam(Boss *boss, const BearsLevel *level)
{
    const BossPhase *const phase = boss_phase(boss);
    Vec2 target = point_to_vec2(level->boss.at);
    if (phase->lap_ticks > 0) {
        const float lap_degrees = 360.0f * (float)boss->phase_ticks / (float)phase->lap_ticks;
        target.x += phase->sway.x * angle_sine(lap_degrees);
        target.y += phase->sway.y * angle_sine(2.0f * lap_degrees);
    }
    target = box_nearest(boss_roaming_area(level->room), target);
    boss->center = vec2_add(boss->center, steer_chase(boss->center, target, TOP_SPEED));
}

static void throw_bear(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const Boss *const boss = &game->boss;
    const Arrivals *const arrivals = &tick->stage->level.arrivals;
    if (boss_trick_age_ticks(boss) % THROW_EVERY_TICKS != 0 ||
        game->bears_left >= arrivals->crowd + MOST_EXTRA_BEARS) {
        return;
    }
    const BearKind kind = boss_phase(boss)->thrown;
    const Vec2 way = angle_direction(rng_float(&game->rng, 0.0f, 360.0f));
    const Vec2 hand = vec2_add(boss->center, vec2_scale(way, BOSS_RADIUS + BOSS_WALL_GAP / 2.0f));
    const Vec2 center = spawn_find_spot(tick, box_around(hand, 0, 0), kind);
    spawn_newcomer(tick, kind, center, vec2_scale(way, FLUNG_SPEED), arrivals->speeds[1]);
    events_add_at(tick->events, &BEARS_ARRIVAL, center);
}

/* Lecture 5: flee, whether they like it or not. */
static void blow_bears_away(const BearsTick *tick)
{
    const Circle range = boss_trick_range(&tick->game->boss);
    for (int i = 0; i < tick->game->bear_count; i++) {
        Sprite *const sprite = &tick->game->bears[i].sprite;
        if (sprite->active && circle_contains(range, sprite->body.center)) {
            const Vec2 push = steer_flee(sprite->body.center, range.center, GUST_PUSH);
            sprite->body.velocity = steer_turn(sprite->body.velocity, push, GUST_SPEED);
        }
    }
}

static void gulp_honey(const BearsTick *tick)
{
    for (int seat = 0; seat < tick->game->paw_count; seat++) {
        Pot *const pot = &tick->game->paws[seat].pot;
        if (pot->is_down && circle_contains(boss_trick_range(&tick->game->boss), pot->position)) {
            pot->is_down = false;
            events_add_at(tick->events, &BEARS_POT_EATEN, pot->position);
        }
    }
}

static const struct {
    const EventKind *cue;
    void (*play)(const BearsTick *tick);
} TRICKS[TRICK_COUNT] = {
    [TRICK_THROW] = {&BEARS_BOSS_THROW, throw_bear},
    [TRICK_BLOW] = {&BEARS_BOSS_BLOW, blow_bears_away},
    [TRICK_GULP] = {&BEARS_BOSS_GULP, gulp_honey},
};

static void play_trick(const BearsTick *tick)
{
    Boss *const boss = &tick->game->boss;
    const Trick trick = boss_phase(boss)->trick;
    const int lengths_ticks[FIGHT_STEP_COUNT] = {boss_phase(boss)->rest_ticks, BOSS_WARNING_TICKS,
                                                 BOSS_TRICK_TICKS};
    const bool begins_step = fight_tick(&boss->fight, lengths_ticks);
    if (boss_is_warning(boss) && begins_step) {
        events_add_at(tick->events, &BEARS_BOSS_WARNING, boss->center);
    }
    if (boss_is_playing_trick(boss)) {
        if (begins_step) {
            events_add_at(tick->events, TRICKS[trick].cue, boss->center);
        }
        TRICKS[trick].play(tick);
    }
}

/* Lecture 3: a circle against a box. The bear is put back on the rim, unless the furniture is
 * there; then the boss passes over it. A lit bear bursts, as it would on another bear. */
static void turn_bear_aside(const BearsTick *tick, Bear *bear)
{
    const Circle boss = boss_body(&tick->game->boss);
    Body body = bear->sprite.body;
    const Vec2 nearest = box_nearest(body_box(body), boss.center);
    const float distance = vec2_distance(nearest, boss.center);
    const Vec2 outwards = vec2_subtract(distance > 0.0f ? nearest : body.center, boss.center);
    const Vec2 normal = vec2_is_zero(outwards) ? (Vec2){0.0f, 1.0f} : vec2_normalize(outwards);
    if (vec2_dot(body.velocity, normal) < 0.0f) {
        body.velocity = vec2_reflect(body.velocity, normal);
        events_add_contact(tick->events, &BEARS_BOUNCE,
                           (Contact){.hit = true, .point = nearest, .normal = normal});
    }
    body.center = vec2_add(body.center, vec2_scale(normal, boss.radius - distance));
    bounce_off_walls(&body, tick->stage->level.room);
    if (!furniture_overlaps(tick, body_box(body), bear->kind)) {
        bear->sprite.body = body;
    }
    bear->fuse_ticks = min_int(bear->fuse_ticks, 1);
}

void boss_fight_act(const BearsTick *tick)
{
    Bears *const game = tick->game;
    Boss *const boss = &game->boss;
    if (!tick->stage->level.has_boss) {
        return;
    }
    boss->previous = boss->center;
    if (boss->dazed_ticks > 0) {
        boss->dazed_ticks--;
        boss->spot_degrees += SPOT_FLIGHT_DEGREES / BOSS_DAZED_TICKS;
    } else if (!boss_is_beaten(boss)) {
        boss->phase_ticks++;
        boss->awake_ticks++;
        boss->spot_degrees += boss_phase(boss)->spot_turn;
        roam(boss, &tick->stage->level);
        play_trick(tick);
    }
    for (int i = 0; i < game->bear_count; i++) {
        if (circle_overlaps_box(boss_body(boss), sprite_box(&game->bears[i].sprite))) {
            turn_bear_aside(tick, &game->bears[i]);
        }
    }
}

/* A hit wins its pot back, so the pots that are left count the misses. */
static void take_hit(const BearsTick *tick)
{
    Bears *const game = tick->game;
    Boss *const boss = &game->boss;
    const bool ends_phase = fight_take_hit(&boss->fight, boss_kind(boss)->health);
    fight_call_off(&boss->fight); /* so that it never wakes in mid-trick */
    boss->awake_ticks = 0;
    boss->dazed_ticks = BOSS_DAZED_TICKS;
    Paw *const paw = &game->paws[game->chain_seat];
    paw->pots_left += paw->pots_left < bears_pots_each(game, &tick->stage->level);
    catch_add_points(game, POINTS_PER_HIT);
    events_add(tick->events,
               (Event){&BEARS_BOSS_HIT, boss_weak_spot(boss).center, .points = POINTS_PER_HIT});
    if (boss_is_beaten(boss)) {
        game->finishing = true;
        events_add_at(tick->events, &BEARS_BOSS_BEATEN, boss->center);
    } else if (ends_phase) {
        boss->phase_ticks = 0;
        events_add_at(tick->events, &BEARS_BOSS_PHASE, boss->center);
    }
}

void boss_fight_take_hits(const BearsTick *tick)
{
    const Bears *const game = tick->game;
    if (!tick->stage->level.has_boss || !boss_is_open(&game->boss)) {
        return;
    }
    const Circle spot = boss_weak_spot(&game->boss);
    for (int i = 0; i < game->blast_count; i++) {
        if (circle_overlaps(blast_circle(bears_blast(game, i)), spot)) {
            take_hit(tick);
            return;
        }
    }
}
