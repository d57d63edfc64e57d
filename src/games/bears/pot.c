#include "games/bears/pot.h"

#include <assert.h>
#include <float.h>

#include "games/bears/crowd.h"
#include "games/bears/cues.h"
#include "games/bears/fuse.h"
#include "games/bears/goals.h"
#include "sim/steer.h"

static const int FIRST_SEARCH_RADIUS = 128;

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
    if (bears_is_too_soon_to_feed(game, level)) {
        events_add_at(tick->events, &BEARS_TOO_SOON, position);
        return;
    }
    paw->pots_left--;
    paw->pot = (Pot){.is_down = true, .position = position, .honey_ticks = level->honey_ticks};
    game->pots_used++;
    events_add_at(tick->events, &BEARS_POT, position);
}

Circle pot_light_reach(const Bears *game, const BearsLevel *level, const Paw *paw)
{
    return (Circle){paw_in_room(game, level, paw), (float)level->light_reach};
}

Circle pot_circle(const Pot *pot)
{
    return (Circle){pot->position, POT_RADIUS};
}

/* Lecture 5: chase, or the same reversed. */
static void steer_bear(Bear *bear, Vec2 honey)
{
    const KindOfBear *const kind = bear_kind(bear);
    Body *const body = &bear->sprite.body;
    const float strength = LURE_PULL * kind->pull;
    const Vec2 pull = kind->appetite == HONEY_FEARED ? steer_flee(body->center, honey, strength)
                                                     : steer_chase(body->center, honey, strength);
    const float top_speed =
        kind->appetite == HONEY_EATEN ? GRUMP_CHARGE_SPEED : bear->pace * HUNGRY_HASTE;
    body->velocity = steer_turn(body->velocity, pull, top_speed);
    bear->lured = true;
}

static void lure_bears(const BearsTick *tick, const Pot *pot)
{
    const BearsLevel *const level = &tick->stage->level;
    const Circle range = {pot->position, (float)level->lure_range};
    const int count =
        crowd_find_near(tick->stage, tick->stage->has_grumps ? level->room : circle_bounds(range));
    for (int i = 0; i < count; i++) {
        Bear *const bear = &tick->game->bears[tick->stage->nearby[i]];
        const Appetite appetite = bear_appetite(bear);
        const bool smells_it =
            appetite == HONEY_EATEN || circle_contains(range, bear->sprite.body.center);
        if (bear->sprite.active && appetite != HONEY_IGNORED && smells_it) {
            steer_bear(bear, range.center);
        }
    }
}

static void let_grumps_eat(const BearsTick *tick, Pot *pot)
{
    if (tick->stage->level.honey_ticks - pot->honey_ticks < GRUMP_BITE_DELAY_TICKS) {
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

static void let_go(const BearsTick *tick, Paw *paw)
{
    Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    paw->pot.is_down = false;
    if (paw->pot.marked_bear != NO_BEAR) {
        assert(paw->pot.marked_bear < game->bear_count);
        Bear *const bear = &game->bears[paw->pot.marked_bear];
        bear->fuse_ticks = FUSE_TICKS;
        bear->lit_by = (int)(paw - game->paws);
        game->lit_bears++;
        events_add_at(tick->events, &BEARS_LIGHT, bear->sprite.body.center);
    } else if (level->light_reach > 0) {
        events_add_at(tick->events, &BEARS_FIZZLE, paw_in_room(game, level, paw));
    }
}

void pot_update(const BearsTick *tick, Paw *paw, Controls controls)
{
    Pot *const pot = &paw->pot;
    if (!pot->is_down && controls_pressed(controls, BUTTON_ACTION)) {
        set_pot_down(tick, paw);
    }
    if (!pot->is_down) {
        return;
    }
    pot->marked_bear = bear_to_mark(tick, paw);
    if (controls_held(controls, BUTTON_ACTION) && pot->honey_ticks > 0) {
        pot->honey_ticks--;
        lure_bears(tick, pot);
        let_grumps_eat(tick, pot);
    } else {
        let_go(tick, paw);
    }
}
