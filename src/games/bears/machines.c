#include "games/bears/machines.h"

#include "core/angle.h"
#include "games/bears/cues.h"
#include "games/bears/furniture.h"
#include "sim/steer.h"

/* A move that is blocked may still be half open, which lets a bear slide along a wall. */
static void carry(const BearsTick *tick, Bear *bear, Vec2 move)
{
    Vec2 *const center = &bear->sprite.body.center;
    const Vec2 halves[] = {{move.x, 0.0f}, {0.0f, move.y}};
    for (int i = 0; i < 2; i++) {
        if (furniture_is_clear_at(tick, bear, vec2_add(*center, halves[i]))) {
            *center = vec2_add(*center, halves[i]);
        }
    }
}

/* Lecture 5: a draught steers, as honey does. So it cannot move a bear that is asleep. */
static void blow(Bear *bear, Vec2 push)
{
    Vec2 *const velocity = &bear->sprite.body.velocity;
    if (bear->pace > 0.0f) {
        *velocity = steer_turn(*velocity, vec2_scale(push, LURE_PULL / bear_kind(bear)->mass),
                               bear->pace * BLOWN_HASTE);
    }
}

/* Swept into a dead end, or walking against a belt, a bear would stay there for ever. So one that
 * is getting nowhere turns aside, and scrambles off. */
static void scramble_if_held_up(Bear *bear, Vec2 way)
{
    Body *const body = &bear->sprite.body;
    Ride *const ride = &bear->ride;
    if (ride->ticks == 0 || vec2_distance(body->center, ride->from) > (float)body->width / 2.0f) {
        *ride = (Ride){.from = body->center};
    }
    if (++ride->ticks >= HELD_UP_TICKS && bear->pace > 0.0f) {
        const Vec2 aside = {-way.y, way.x};
        body->velocity = vec2_scale(aside, copysignf(bear->pace, vec2_dot(aside, body->velocity)));
        *ride = (Ride){.is_scrambling = true};
    }
}

/* Where several overlap, a bear feels only the last, which is the one drawn on top. */
static const Furniture *current_at(const BearsLevel *level, Vec2 place)
{
    for (int i = level->furniture_count - 1; i >= 0; i--) {
        const Furniture *const piece = &level->furniture[i];
        if (furniture_is_current(piece->kind) && box_contains(piece->box, point_nearest(place))) {
            return piece;
        }
    }
    return NULL;
}

static void sweep(const BearsTick *tick, Bear *bear)
{
    const Furniture *const current = current_at(&tick->stage->level, bear->sprite.body.center);
    bear->ride.is_scrambling = bear->ride.is_scrambling && current != NULL;
    if (current == NULL || bear->ride.is_scrambling) {
        return;
    }
    const Vec2 way = angle_direction(current->heading);
    if (current->kind == FURNITURE_BELT) {
        carry(tick, bear, vec2_scale(way, current->strength));
    } else {
        blow(bear, vec2_scale(way, current->strength));
    }
    scramble_if_held_up(bear, way);
}

static int door_phase(Furniture door, int tick)
{
    return (tick + door.offset_ticks) % (door.open_ticks + door.shut_ticks);
}

int door_ticks_until_shut(Furniture door, int tick)
{
    return max_int(door.open_ticks - door_phase(door, tick), 0);
}

int door_ticks_until_open(Furniture door, int tick)
{
    const int phase = door_phase(door, tick);
    return phase < door.open_ticks ? 0 : door.open_ticks + door.shut_ticks - phase;
}

static bool is_any_bear_in(const Bears *game, Box box)
{
    for (int i = 0; i < game->bear_count; i++) {
        if (box_overlaps(box, sprite_box(&game->bears[i].sprite))) {
            return true;
        }
    }
    return false;
}

static void run_door(const BearsTick *tick, int index)
{
    const Furniture door = tick->stage->level.furniture[index];
    Machine *const machine = &tick->game->machines[index];
    const bool shuts = door_ticks_until_shut(door, tick->game->tick) == 0 &&
                       (machine->is_shut || !is_any_bear_in(tick->game, door.box));
    if (shuts != machine->is_shut) {
        machine->is_shut = shuts;
        events_add_at(tick->events, shuts ? &BEARS_DOOR_SHUT : &BEARS_DOOR_OPEN,
                      box_center(door.box));
    }
}

/* Moves every bear that is in the box, or, if any of them has nowhere to go, none. */
static bool shove_bears(const BearsTick *tick, Box box, Vec2 move)
{
    Bears *const game = tick->game;
    int count = 0;
    for (int i = 0; i < game->bear_count; i++) {
        const Bear *const bear = &game->bears[i];
        if (!box_overlaps(box, sprite_box(&bear->sprite))) {
            continue;
        }
        if (!furniture_is_clear_at(tick, bear, vec2_add(bear->sprite.body.center, move))) {
            return false;
        }
        tick->stage->queue[count++] = i;
    }
    for (int i = 0; i < count; i++) {
        Body *const body = &game->bears[tick->stage->queue[i]].sprite.body;
        body->center = vec2_add(body->center, move);
    }
    return true;
}

static void run_slider(const BearsTick *tick, int index)
{
    const Furniture slider = tick->stage->level.furniture[index];
    Machine *const machine = &tick->game->machines[index];
    const int round_trip = 2 * slider.travel_ticks;
    const int phase = machine->phase;
    const Box from = furniture_slider_box(slider, phase);
    machine->phase = (phase + 1) % round_trip;
    machine->last_phase = phase;
    const Box to = furniture_slider_box(slider, machine->phase);
    if (!shove_bears(tick, to, point_to_vec2((Point){to.x - from.x, to.y - from.y}))) {
        machine->phase = (round_trip - phase) % round_trip; /* the same place, going back */
    }
}

void machines_run(const BearsTick *tick)
{
    const BearsLevel *const level = &tick->stage->level;
    bool has_currents = false;
    for (int i = 0; i < level->furniture_count; i++) {
        const FurnitureKind kind = level->furniture[i].kind;
        has_currents = has_currents || furniture_is_current(kind);
        if (kind == FURNITURE_DOOR) {
            run_door(tick, i);
        } else if (kind == FURNITURE_SLIDER && tick->game->tick > 0) {
            run_slider(tick, i);
        }
    }
    for (int i = 0; has_currents && i < tick->game->bear_count; i++) {
        if (tick->game->bears[i].sprite.active && tick->game->bears[i].stuck_ticks == 0) {
            sweep(tick, &tick->game->bears[i]);
        }
    }
}

void machines_hash(Hash *sum, const Bears *game, const BearsLevel *level)
{
    for (int i = 0; i < level->furniture_count; i++) {
        if (level->furniture[i].kind == FURNITURE_DOOR) {
            hash_int(sum, game->machines[i].is_shut);
        } else if (level->furniture[i].kind == FURNITURE_SLIDER) {
            hash_int(sum, game->machines[i].phase);
        }
    }
}
