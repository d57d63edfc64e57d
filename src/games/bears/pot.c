#include "games/bears/pot.h"

#include <assert.h>
#include <float.h>

#include "games/bears/crowd.h"
#include "games/bears/cues.h"
#include "sim/steer.h"

static const int FIRST_SEARCH_RADIUS = 128;

static Vec2 paw_in_room(const BearsTick *tick)
{
    return view_from_canvas(bears_view(tick->game, &tick->stage->level, 1.0f),
                            tick->game->cursor.position);
}

void pot_refill(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    if (level->has_endless_pots) {
        game->pots_left = level->pots;
    }
    if (level->refill_ticks == 0 || game->finishing) {
        return;
    }
    game->refill_ticks = game->pots_left < level->pots ? game->refill_ticks + 1 : 0;
    if (game->refill_ticks == level->refill_ticks) {
        game->refill_ticks = 0;
        game->pots_left++;
        events_add_at(tick->events, &BEARS_REFILL, paw_in_room(tick));
    }
}

static void set_pot_down(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const Vec2 position = paw_in_room(tick);
    if (game->pots_left > 0 && !game->finishing &&
        box_contains(CAMERA_WINDOW, point_nearest(game->cursor.position))) {
        game->pots_left--;
        game->pot = (Pot){
            .is_down = true, .position = position, .honey_ticks = tick->stage->level.honey_ticks};
        game->pots_used++;
        events_add_at(tick->events, &BEARS_POT, position);
    }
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

static void lure_bears(const BearsTick *tick)
{
    const BearsLevel *const level = &tick->stage->level;
    const Circle range = {tick->game->pot.position, (float)level->lure_range};
    const int count =
        crowd_find_near(tick->stage, tick->stage->has_grumps ? level->room : circle_bounds(range));
    for (int i = 0; i < count; i++) {
        Bear *const bear = &tick->game->bears[tick->stage->nearby[i]];
        const Appetite appetite = bear_kind(bear)->appetite;
        const bool smells_it =
            appetite == HONEY_EATEN || circle_contains(range, bear->sprite.body.center);
        if (bear->sprite.active && appetite != HONEY_IGNORED && smells_it) {
            steer_bear(bear, range.center);
        }
    }
}

static void let_grumps_eat(const BearsTick *tick)
{
    Pot *const pot = &tick->game->pot;
    if (tick->stage->level.honey_ticks - pot->honey_ticks < GRUMP_BITE_DELAY_TICKS) {
        return;
    }
    const int count = crowd_find_near(tick->stage, circle_bounds(pot_circle(pot)));
    for (int i = 0; pot->is_down && i < count; i++) {
        const Bear *const bear = &tick->game->bears[tick->stage->nearby[i]];
        if (bear_kind(bear)->appetite == HONEY_EATEN &&
            circle_overlaps_box(pot_circle(pot), sprite_box(&bear->sprite))) {
            pot->is_down = false;
            events_add_at(tick->events, &BEARS_POT_EATEN, pot->position);
        }
    }
}

static bool can_be_lit(const Bear *bear)
{
    return bear->sprite.active && bear->fuse_ticks == 0 && !bear_kind(bear)->must_be_spared;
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
        if (can_be_lit(bear) && distance <= circle.radius && distance < least_distance) {
            nearest = index;
            least_distance = distance;
        }
    }
    return nearest;
}

/* Looks further and further out, so that a crowd near the pot ends the search early. */
static int nearest_unlit_bear(const BearsTick *tick)
{
    const Box room = tick->stage->level.room;
    int nearest = NO_BEAR;
    for (int radius = FIRST_SEARCH_RADIUS; nearest == NO_BEAR && radius < 2 * (room.w + room.h);
         radius *= 2) {
        nearest = nearest_unlit_bear_in(tick, (Circle){tick->game->pot.position, (float)radius});
    }
    return nearest;
}

static void light_marked_bear(const BearsTick *tick)
{
    Bears *const game = tick->game;
    game->pot.is_down = false;
    if (game->pot.marked_bear != NO_BEAR) {
        assert(game->pot.marked_bear < game->bear_count);
        Bear *const bear = &game->bears[game->pot.marked_bear];
        bear->fuse_ticks = FUSE_TICKS;
        game->lit_bears++;
        events_add_at(tick->events, &BEARS_LIGHT, bear->sprite.body.center);
    }
}

void pot_update(const BearsTick *tick, Controls controls)
{
    Pot *const pot = &tick->game->pot;
    if (!pot->is_down && controls_pressed(controls, BUTTON_ACTION)) {
        set_pot_down(tick);
    }
    if (!pot->is_down) {
        return;
    }
    pot->marked_bear = nearest_unlit_bear(tick);
    if (controls_held(controls, BUTTON_ACTION) && pot->honey_ticks > 0) {
        pot->honey_ticks--;
        lure_bears(tick);
        let_grumps_eat(tick);
    } else {
        light_marked_bear(tick);
    }
}
