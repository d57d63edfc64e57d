#include "games/invaders/hits.h"

#include "core/array.h"
#include "games/invaders/accuracy.h"
#include "games/invaders/antics.h"
#include "games/invaders/bombs.h"
#include "games/invaders/cues.h"
#include "games/invaders/giant_fight.h"
#include "games/invaders/gunners.h"
#include "games/invaders/kinds.h"
#include "games/invaders/missiles.h"
#include "games/invaders/strikes.h"

static const int FLYER_POINTS[] = {50, 100, 100, 150, 200, 300};

/* The ways that a bouncing cork goes on, if to the right. */
static const Vec2 GLANCE = {0.96f, -0.28f}; /* along a row */
static const Vec2 SLANT = {0.8f, 0.6f};     /* down from the ceiling */

static void chip_shield(Shield *shield, Point pixel, Missile *missile, Events *events)
{
    const Vec2 middle = vec2_add(point_to_vec2(pixel), (Vec2){0.5f, 0.5f});
    shield_chip_crater(shield, pixel, SHOT_KINDS[missile->kind].crater_radius);
    missile->in_play = false;
    events_add_at(events, &INVADERS_CHIP, vec2_add(point_to_vec2(shield->position), middle));
}

/* Lecture 4, as its game loop has it: detect, resolve, and reset the missile. */
static void hit_shields(Shield shields[SHIELD_COUNT], Missile *missile, Events *events)
{
    if (!missile->in_play) {
        return;
    }
    const ShieldHit hit = shields_first_hit(shields, missile->previous, missile->position);
    if (hit.found) {
        chip_shield(&shields[hit.shield], hit.local, missile, events);
    }
}

/* It rests where it struck for what is left of this tick. */
static void bounce(Missile *cork, Strike strike, Vec2 direction, Events *events)
{
    cork->bounces--;
    cork->is_extra = true;
    cork->position = strike.tip;
    cork->velocity = vec2_scale(direction, vec2_length(cork->velocity));
    events_add(events, (Event){&INVADERS_BOUNCE, strike.tip, .normal = strike.normal});
}

static Vec2 turned(Vec2 direction, bool is_leftward)
{
    return (Vec2){is_leftward ? -direction.x : direction.x, direction.y};
}

/* Each of these resolves one kind of strike, and returns whether the cork went through. */
typedef bool (*Resolver)(Invaders *game, Missile *cork, Strike strike, Events *events);

static bool hit_shield(Invaders *game, Missile *cork, Strike strike, Events *events)
{
    accuracy_count_miss(game, cork, events);
    chip_shield(&game->shields[strike.index], strike.pixel, cork, events);
    return false;
}

static bool hit_falling(Invaders *game, Missile *cork, Strike strike, Events *events)
{
    Missile *const other = &game->falling[strike.index];
    Event clash = {&INVADERS_CLASH, strike.tip,
                   .overlap = box_intersection(missile_box(cork), missile_box(other))};
    other->in_play = SHOT_KINDS[other->kind].stops_corks;
    if (!other->in_play) {
        clash.points = accuracy_score(game, CLASH_POINTS);
        accuracy_count_hit(game, cork, events);
    }
    events_add(events, clash);
    cork->in_play = cork->pierces > 0 && !other->in_play;
    return cork->in_play;
}

static bool hit_toy(Invaders *game, Missile *cork, Strike strike, Events *events)
{
    Toy *const toy = &game->march.toys[strike.index];
    const bool is_on_left = strike.tip.x < (float)toy->center.x;
    const Impact impact = antics_meet_cork(game, toy, cork, strike.tip, events);
    if (impact == IMPACT_POPS) {
        invaders_hit_toy(game, toy, 0, events);
    }
    /* What can be hit again and again is neither a hit nor a miss. */
    if (impact != IMPACT_PARRIED && !toy->is_mended) {
        accuracy_count_hit(game, cork, events);
    }
    if (impact == IMPACT_PARRIED || (cork->pierces == 0 && cork->bounces == 0)) {
        cork->in_play = false;
        return false;
    }
    cork->met[cork->met_count++] = (uint8_t)strike.index;
    if (cork->pierces > 0) {
        cork->pierces--;
        return true;
    }
    bounce(cork, strike, turned(GLANCE, is_on_left), events);
    return false;
}

static bool hit_flyer(Invaders *game, Missile *cork, Strike strike, Events *events)
{
    const int points = FLYER_POINTS[rng_int(&game->rng, 0, COUNT_OF(FLYER_POINTS) - 1)];
    events_add(events, (Event){&INVADERS_FLYER_HIT, box_center(flyer_box(&game->flyer)),
                               strike.normal, .points = accuracy_score(game, points)});
    accuracy_count_hit(game, cork, events);
    cork->in_play = false;
    game->flyer.direction = 0;
    return false;
}

/* Digging is neither a hit nor a miss. A piercing cork digs on, but stops at anything hard. */
static bool hit_giant(Invaders *game, Missile *cork, Strike strike, Events *events)
{
    const GiantPart part = giant_part_at(&game->giant, strike.pixel);
    giant_take_hit(game, strike.pixel, events);
    if (part == GIANT_PART_SPOT) {
        accuracy_count_hit(game, cork, events);
    } else if (part == GIANT_PART_METAL) {
        accuracy_count_miss(game, cork, events);
    }
    cork->in_play = part == GIANT_PART_BODY && cork->pierces > 0;
    if (cork->in_play) {
        cork->pierces--;
    }
    return cork->in_play;
}

/* Straight back down would be no use, so the ceiling sends such a cork towards the middle. */
static bool hit_edge(Invaders *game, Missile *cork, Strike strike, Events *events)
{
    const bool is_floor = strike.normal.y < 0.0f;
    if (cork->bounces == 0 || is_floor) {
        accuracy_count_miss(game, cork, events);
        cork->in_play = false;
        events_add_at(events, &INVADERS_MISS, strike.tip);
    } else if (cork->velocity.x == 0.0f) {
        bounce(cork, strike, turned(SLANT, strike.tip.x > FIELD_MIDDLE), events);
    } else {
        bounce(cork, strike, vec2_normalize(vec2_reflect(cork->velocity, strike.normal)), events);
    }
    return false;
}

static const Resolver RESOLVERS[STRUCK_KIND_COUNT] = {
    [STRUCK_SHIELD] = hit_shield, [STRUCK_FALLING] = hit_falling, [STRUCK_TOY] = hit_toy,
    [STRUCK_FLYER] = hit_flyer,   [STRUCK_GIANT] = hit_giant,     [STRUCK_EDGE] = hit_edge,
};

/* Detect, resolve, and look on along the path for as long as the cork goes through things. */
static void resolve_cork(Invaders *game, Missile *cork, Events *events)
{
    Strike strike = strike_find(game, cork, cork->previous, cork->position);
    while (strike.kind != STRUCK_NOTHING && RESOLVERS[strike.kind](game, cork, strike, events)) {
        strike = strike_find(game, cork, strike.tip, cork->position);
    }
}

void hits_resolve_corks(Invaders *game, Events *events)
{
    for (int i = 0; i < MAX_CORKS; i++) {
        if (game->corks[i].in_play) {
            resolve_cork(game, &game->corks[i], events);
        }
    }
}

/* A missile's box covers its fall, but not its drift. So a path that slants is tested in pieces,
 * none wider than the missile. */
static void hit_bears(Invaders *game, Missile *missile)
{
    const int pieces = 1 + (int)(fabsf(missile->position.x - missile->previous.x) / SHOT_WIDTH);
    Missile piece = *missile;
    for (int i = 1; i <= pieces && missile->in_play; i++) {
        piece.position =
            i == pieces ? missile->position
                        : vec2_lerp(missile->previous, missile->position, (float)i / (float)pieces);
        missile->in_play = !gunners_strike(game, missile_box(&piece));
        piece.previous = piece.position;
    }
}

void hits_resolve_falling(Invaders *game, Events *events)
{
    for (int i = 0; i < MAX_FALLING; i++) {
        Missile *const missile = &game->falling[i];
        hit_shields(game->shields, missile, events);
        hit_bears(game, missile);
        if (missile->in_play && missile->position.y >= FLOOR_Y) {
            missile->in_play = false;
            events_add_at(events, &INVADERS_MISS, missile->position);
        }
    }
}
