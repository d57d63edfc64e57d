#include "games/bears/pot.h"

#include <assert.h>
#include <float.h>

#include "games/bears/crowd.h"
#include "games/bears/cues.h"
#include "games/bears/fuse.h"
#include "games/bears/goals.h"
#include "games/bears/hand.h"
#include "sim/steer.h"

static const int FIRST_SEARCH_RADIUS = 128;
static const int TICK_TOCK_TICKS = 20;
static const EventKind *const SET_DOWN_CUES[POT_KIND_COUNT] = {[POT_HONEY] = &BEARS_POT,
                                                               [POT_PEPPER] = &BEARS_PEPPER,
                                                               [POT_JAM] = &BEARS_JAM,
                                                               [POT_CLOCK] = &BEARS_WIND_UP};

void pot_refill(const BearsTick *tick, Paw *paw)
{
    const Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    const int most = bears_pots_each(game, level);
    if (level->has_endless_pots) {
        paw->pots_left = most;
    }
    if (level->refill_ticks == 0 || game->finishing) {
        return;
    }
    paw->refill_ticks = paw->pots_left < most ? paw->refill_ticks + 1 : 0;
    if (paw->refill_ticks == level->refill_ticks) {
        paw->refill_ticks = 0;
        paw->pots_left++;
        events_add_at(tick->events, &BEARS_REFILL, paw_in_room(game, level, paw));
    }
}

static void set_pot_down(const BearsTick *tick, Paw *paw)
{
    Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    const Vec2 position = paw_in_room(game, level, paw);
    if (paw->pots_left == 0 || game->finishing ||
        !box_contains(CAMERA_WINDOW, point_nearest(paw->cursor.position))) {
        return;
    }
    const bool is_second_clock = paw->clock.is_down && POT_KINDS[paw->chosen].delay_ticks > 0;
    if (is_second_clock || bears_is_too_soon_to_feed(game, level)) {
        events_add_at(tick->events, &BEARS_TOO_SOON, position);
        return;
    }
    paw->pot = (Pot){.kind = hand_take(paw),
                     .is_down = true,
                     .position = position,
                     .honey_ticks = level->honey_ticks};
    game->pots_used++;
    events_add_at(tick->events, SET_DOWN_CUES[paw->pot.kind], position);
}

Circle pot_light_reach(const Bears *game, const BearsLevel *level, const Paw *paw)
{
    return (Circle){paw_in_room(game, level, paw), (float)level->light_reach};
}

Circle pot_circle(const Pot *pot)
{
    return (Circle){pot->position, POT_RADIUS};
}

Circle pot_range(const Pot *pot, const BearsLevel *level)
{
    return (Circle){pot->position, (float)level->lure_range * POT_KINDS[pot->kind].range};
}

static bool repels(const Pot *pot, const Bear *bear)
{
    return POT_KINDS[pot->kind].repels || bear_appetite(bear) == HONEY_FEARED;
}

static bool is_charged_at(const Pot *pot, const Bear *bear)
{
    return bear_appetite(bear) == HONEY_EATEN && !repels(pot, bear);
}

static bool steers(const Pot *pot, const BearsLevel *level, const Bear *bear)
{
    return pot->is_down && POT_KINDS[pot->kind].pull > 0.0f && bear->sprite.active &&
           bear->stuck_ticks == 0 && bear_appetite(bear) != HONEY_IGNORED &&
           (is_charged_at(pot, bear) ||
            circle_contains(pot_range(pot, level), bear->sprite.body.center));
}

/* Lecture 5: chase, or the same reversed. */
static void steer_bear(Bear *bear, const Pot *pot)
{
    const KindOfPot *const kind = &POT_KINDS[pot->kind];
    Body *const body = &bear->sprite.body;
    const float strength = LURE_PULL * bear_kind(bear)->pull * kind->pull;
    const Vec2 pull = repels(pot, bear) ? steer_flee(body->center, pot->position, strength)
                                        : steer_chase(body->center, pot->position, strength);
    const float top_speed =
        is_charged_at(pot, bear) ? GRUMP_CHARGE_SPEED : bear->pace * kind->haste;
    body->velocity = steer_turn(body->velocity, pull, top_speed);
    bear->lured = true;
    bear->is_peppered = kind->repels;
    bear->lure = pot->position;
}

/* Jam needs no nose, so it holds every kind, and a bear with a cold too. */
static void stick_bear(const BearsTick *tick, Bear *bear, int ticks)
{
    if (bear->stuck_ticks == 0) {
        events_add_at(tick->events, &BEARS_STICK, bear->sprite.body.center);
    }
    bear->stuck_ticks = ticks;
}

static void work_on_bears(const BearsTick *tick, const Pot *pot)
{
    const BearsLevel *const level = &tick->stage->level;
    const Circle range = pot_range(pot, level);
    const int stick_ticks = POT_KINDS[pot->kind].stick_ticks;
    const int count =
        crowd_find_near(tick->stage, tick->stage->has_grumps ? level->room : circle_bounds(range));
    for (int i = 0; i < count; i++) {
        Bear *const bear = &tick->game->bears[tick->stage->nearby[i]];
        if (steers(pot, level, bear)) {
            steer_bear(bear, pot);
        } else if (stick_ticks > 0 && bear->sprite.active &&
                   circle_contains(range, bear->sprite.body.center)) {
            stick_bear(tick, bear, stick_ticks);
        }
    }
}

static void let_grumps_eat(const BearsTick *tick, Pot *pot)
{
    if (!POT_KINDS[pot->kind].is_edible ||
        tick->stage->level.honey_ticks - pot->honey_ticks < GRUMP_BITE_DELAY_TICKS) {
        return;
    }
    const int count = crowd_find_near(tick->stage, circle_bounds(pot_circle(pot)));
    for (int i = 0; pot->is_down && i < count; i++) {
        const Bear *const bear = &tick->game->bears[tick->stage->nearby[i]];
        if (bear_appetite(bear) == HONEY_EATEN &&
            circle_overlaps_box(pot_circle(pot), sprite_box(&bear->sprite))) {
            pot->is_down = false;
            events_add_at(tick->events, &BEARS_POT_EATEN, pot->position);
        }
    }
}

static int nearest_unlit_bear_in(const BearsTick *tick, Circle circle)
{
    int nearest = NO_BEAR;
    float least_distance = FLT_MAX;
    const int count = crowd_find_near(tick->stage, circle_bounds(circle));
    for (int i = 0; i < count; i++) {
        const int index = (int)tick->stage->nearby[i];
        const Bear *const bear = &tick->game->bears[index];
        const float distance = vec2_distance(bear->sprite.body.center, circle.center);
        if (fuse_can_be_lit(bear, tick->stage) && distance <= circle.radius &&
            distance < least_distance) {
            nearest = index;
            least_distance = distance;
        }
    }
    return nearest;
}

/* Looks further and further out, so that a crowd near the pot ends the search early. */
static int nearest_unlit_bear(const BearsTick *tick, const Pot *pot)
{
    const Box room = tick->stage->level.room;
    int nearest = NO_BEAR;
    for (int radius = FIRST_SEARCH_RADIUS; nearest == NO_BEAR && radius < 2 * (room.w + room.h);
         radius *= 2) {
        nearest = nearest_unlit_bear_in(tick, (Circle){pot->position, (float)radius});
    }
    return nearest;
}

static int bear_to_mark(const BearsTick *tick, const Paw *paw)
{
    const BearsLevel *const level = &tick->stage->level;
    return level->light_reach > 0
               ? nearest_unlit_bear_in(tick, pot_light_reach(tick->game, level, paw))
               : nearest_unlit_bear(tick, &paw->pot);
}

static void light_bear(Bears *game, Bear *bear, int fuse_ticks)
{
    bear->fuse_ticks = fuse_ticks;
    game->lit_bears++;
}

static void let_go(const BearsTick *tick, Paw *paw)
{
    Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    const int delay_ticks = POT_KINDS[paw->pot.kind].delay_ticks;
    if (delay_ticks > 0) {
        paw->clock = paw->pot;
        paw->clock.honey_ticks = delay_ticks;
    }
    paw->pot.is_down = false;
    if (paw->pot.marked_bear != NO_BEAR) {
        assert(paw->pot.marked_bear < game->bear_count);
        Bear *const bear = &game->bears[paw->pot.marked_bear];
        bear->seat = (int16_t)(paw - game->paws);
        bear->waits_for_clock = delay_ticks > 0;
        if (!bear->waits_for_clock) {
            light_bear(game, bear, FUSE_TICKS);
        }
        events_add_at(tick->events, &BEARS_LIGHT, bear->sprite.body.center);
    } else if (level->light_reach > 0) {
        events_add_at(tick->events, &BEARS_FIZZLE, paw_in_room(game, level, paw));
    }
}

/* By now its bear may have been caught, and another may have taken its place in the list. */
static void ring_clock(const BearsTick *tick, Paw *paw)
{
    Bears *const game = tick->game;
    paw->clock.is_down = false;
    events_add_at(tick->events, &BEARS_RING, paw->clock.position);
    if (paw->clock.marked_bear == NO_BEAR) {
        return;
    }
    Bear *const bear = &game->bears[paw->clock.marked_bear];
    if (bear->sprite.active && bear->waits_for_clock && bear->seat == paw - game->paws) {
        bear->waits_for_clock = false;
        light_bear(game, bear, 1);
    }
}

static void run_clock(const BearsTick *tick, Paw *paw)
{
    work_on_bears(tick, &paw->clock);
    if (--paw->clock.honey_ticks == 0) {
        ring_clock(tick, paw);
    } else if (paw->clock.honey_ticks % TICK_TOCK_TICKS == 0) {
        events_add_at(tick->events, &BEARS_TICK_TOCK, paw->clock.position);
    }
}

void pot_update(const BearsTick *tick, Paw *paw, Controls controls)
{
    Pot *const pot = &paw->pot;
    hand_top_up(tick->game, &tick->stage->level, paw);
    hand_choose(tick, paw, controls);
    if (paw->clock.is_down) {
        run_clock(tick, paw);
    }
    if (!pot->is_down && controls_pressed(controls, BUTTON_ACTION)) {
        set_pot_down(tick, paw);
    }
    if (!pot->is_down) {
        return;
    }
    pot->marked_bear = bear_to_mark(tick, paw);
    if (controls_held(controls, BUTTON_ACTION) && pot->honey_ticks > 0) {
        pot->honey_ticks--;
        work_on_bears(tick, pot);
        let_grumps_eat(tick, pot);
    } else {
        let_go(tick, paw);
    }
}
