#include "games/bears/arrivals.h"

#include "core/tick_clock.h"
#include "games/bears/cues.h"
#include "games/bears/spawn.h"

static int count_in_room(const Bears *game, BearKind kind)
{
    int count = 0;
    for (int i = 0; i < game->bear_count; i++) {
        count += game->bears[i].sprite.active && game->bears[i].kind == kind;
    }
    return count;
}

static BearKind next_guest(Bears *game, const Arrivals *arrivals)
{
    int draw = rng_int(&game->rng, 0, 99);
    for (int i = 0; i < arrivals->guest_count; i++) {
        const Guest guest = arrivals->guests[i];
        draw -= game->tick >= guest.from_second * TICKS_PER_SECOND ? guest.in_a_hundred : 0;
        if (draw < 0) {
            return count_in_room(game, guest.kind) < guest.most ? guest.kind : BEAR_PLAIN;
        }
    }
    return BEAR_PLAIN;
}

static void let_a_bear_in(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const Box room = tick->stage->level.room;
    const Arrivals *const arrivals = &tick->stage->level.arrivals;
    const BearKind kind = next_guest(game, arrivals);
    const bool on_left = rng_int(&game->rng, 0, 1) == 0;
    const Box doorway = {on_left ? room.x : box_right(room) - 1, room.y, 1, room.h};
    const Vec2 center = spawn_find_spot(tick, doorway, kind);
    const float drift = rng_float(&game->rng, -ENTRY_DRIFT, ENTRY_DRIFT);
    const float pace = rng_float(&game->rng, arrivals->speeds[0], arrivals->speeds[1]);
    const Vec2 inwards = {on_left ? FLUNG_SPEED : -FLUNG_SPEED, drift};
    spawn_newcomer(tick, kind, center, inwards, pace);
    events_add_at(tick->events, &BEARS_ARRIVAL, center);
}

/* From the first gap to the last, as the time runs out. */
static int gap_now(const Bears *game, const BearsLevel *level)
{
    const int *const gaps = level->arrivals.gap_ticks;
    const int limit = bears_level_time_limit_ticks(level);
    return limit == 0 ? gaps[0] : gaps[0] + (gaps[1] - gaps[0]) * game->tick / limit;
}

void arrivals_update(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    if (level->arrivals.crowd == 0 || game->finishing) {
        return;
    }
    if (--game->arrival_ticks <= 0 && game->bears_left < level->arrivals.crowd) {
        game->arrival_ticks = gap_now(game, level);
        let_a_bear_in(tick);
    }
}
