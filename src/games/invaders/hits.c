#include "games/invaders/hits.h"

#include "core/array.h"
#include "games/invaders/bombs.h"
#include "games/invaders/cues.h"
#include "games/invaders/gunners.h"
#include "games/invaders/kinds.h"
#include "games/invaders/march.h"
#include "games/invaders/missiles.h"

static const int FLYER_POINTS[] = {50, 100, 100, 150, 200, 300};

Box flyer_box(const Flyer *flyer)
{
    return flyer->direction == 0
               ? (Box){0}
               : box_around((Vec2){(float)flyer->x, FLYER_Y}, FLYER_WIDTH, FLYER_HEIGHT);
}

/* Lecture 4, as its game loop has it: detect, resolve, and reset the missile. */
static void hit_shields(Shield shields[SHIELD_COUNT], Missile *missile, Events *events)
{
    if (!missile->in_play) {
        return;
    }
    const ShieldHit hit = shields_first_hit(shields, missile->previous, missile->position);
    if (hit.found) {
        shield_chip_crater(&shields[hit.shield], hit.local,
                           SHOT_KINDS[missile->kind].crater_radius);
        missile->in_play = false;
        events_add_at(events, &INVADERS_CHIP, hit.position);
    }
}

static void hit_falling(Invaders *game, Missile *cork, Events *events)
{
    for (int i = 0; i < MAX_FALLING; i++) {
        Missile *const other = &game->falling[i];
        const Box overlap = box_intersection(missile_box(cork), missile_box(other));
        if (!box_is_empty(overlap)) {
            cork->in_play = false;
            other->in_play = SHOT_KINDS[other->kind].stops_corks;
            const int points = other->in_play ? 0 : CLASH_POINTS;
            game->score = score_plus(game->score, points);
            events_add(events, (Event){&INVADERS_CLASH, box_center(overlap), .overlap = overlap,
                                       .points = points});
        }
    }
}

/* The lowest rows come first, as they do on the cork's way up. */
static void hit_toys(Invaders *game, Missile *cork, Events *events)
{
    for (int i = 0; i < TOY_COUNT; i++) {
        if (box_overlaps(missile_box(cork), toy_box(&game->march.toys[i]))) {
            cork->in_play = false;
            invaders_hit_toy(game, &game->march.toys[i], 0, events);
        }
    }
}

static void hit_flyer(Invaders *game, Missile *cork, Events *events)
{
    const Box box = flyer_box(&game->flyer);
    if (box_overlaps(missile_box(cork), box)) {
        const int points = FLYER_POINTS[rng_int(&game->rng, 0, COUNT_OF(FLYER_POINTS) - 1)];
        game->score = score_plus(game->score, points);
        cork->in_play = false;
        game->flyer.direction = 0;
        events_add(events, (Event){&INVADERS_FLYER_HIT, box_center(box), .points = points});
    }
}

/* A spent cork has an empty box, so it can hit only one thing. */
static void resolve_cork(Invaders *game, Missile *cork, Events *events)
{
    hit_shields(game->shields, cork, events);
    hit_falling(game, cork, events);
    hit_toys(game, cork, events);
    hit_flyer(game, cork, events);
    if (cork->in_play && cork->position.y < FIELD_TOP) {
        cork->in_play = false;
        events_add_at(events, &INVADERS_MISS, cork->position);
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

void hits_resolve_falling(Invaders *game, Events *events)
{
    for (int i = 0; i < MAX_FALLING; i++) {
        Missile *const missile = &game->falling[i];
        hit_shields(game->shields, missile, events);
        gunners_strike(game, missile_box(missile));
        if (missile->in_play && missile->position.y >= FLOOR_Y) {
            missile->in_play = false;
            events_add_at(events, &INVADERS_MISS, missile->position);
        }
    }
}
