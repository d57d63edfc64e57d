/* Rush: against the clock, with bears pouring in and pots refilling. */
#include "core/array.h"
#include "core/tick_clock.h"
#include "games/bears/cues.h"
#include "games/bears/rules.h"

/* Who joins the crowd from when, how often, and how many at once. The rest are plain. */
static const struct {
    BearKind kind;
    int from_second, in_a_hundred, most;
} GUESTS[] = {
    {BEAR_BIG, 15, 4, 3},    {BEAR_ROCKET, 30, 8, 6}, {BEAR_NESTING, 45, 6, 5},
    {BEAR_KNIGHT, 60, 8, 8}, {BEAR_SHY, 75, 6, 6},    {BEAR_CUB, 90, 2, 2},
    {BEAR_GRUMP, 105, 2, 1},
};

static int count_in_room(const Bears *game, BearKind kind)
{
    int count = 0;
    for (int i = 0; i < game->bear_count; i++) {
        count += game->bears[i].sprite.active && game->bears[i].kind == kind;
    }
    return count;
}

static BearKind next_guest(Bears *game)
{
    int draw = rng_int(&game->rng, 0, 99);
    for (int i = 0; i < COUNT_OF(GUESTS) && game->tick >= GUESTS[i].from_second * TICKS_PER_SECOND;
         i++) {
        draw -= GUESTS[i].in_a_hundred;
        if (draw < 0) {
            return count_in_room(game, GUESTS[i].kind) < GUESTS[i].most ? GUESTS[i].kind
                                                                        : BEAR_PLAIN;
        }
    }
    return BEAR_PLAIN;
}

static void let_a_bear_in(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const Box room = tick->stage->level.room;
    const BearKind kind = next_guest(game);
    const bool on_left = rng_int(&game->rng, 0, 1) == 0;
    const Box doorway = {on_left ? room.x : box_right(room) - 1, room.y, 1, room.h};
    const Vec2 center = spawn_find_spot(tick, doorway, kind);
    const float drift = rng_float(&game->rng, -RUSH_ENTRY_DRIFT, RUSH_ENTRY_DRIFT);
    const float pace = rng_float(&game->rng, RUSH_SLOWEST_PACE, RUSH_FASTEST_PACE);
    const Vec2 inwards = {on_left ? FLUNG_SPEED : -FLUNG_SPEED, drift};
    spawn_newcomer(tick, kind, center, inwards, pace);
    events_add_at(tick->events, &BEARS_ARRIVAL, center);
}

void rush_update(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const BearsLevel *const level = &tick->stage->level;
    if (!level->is_rush || game->finishing) {
        return;
    }
    game->refill_ticks = game->pots_left < level->pots ? game->refill_ticks + 1 : 0;
    if (game->refill_ticks == RUSH_REFILL_TICKS) {
        game->refill_ticks = 0;
        game->pots_left++;
        events_add_at(tick->events, &BEARS_REFILL, game->cursor.position);
    }
    if (--game->arrival_ticks <= 0 && game->bears_left < RUSH_CROWD) {
        game->arrival_ticks = RUSH_FIRST_GAP_TICKS + (RUSH_LAST_GAP_TICKS - RUSH_FIRST_GAP_TICKS) *
                                                         game->tick / RUSH_TICKS;
        let_a_bear_in(tick);
    }
    const int ticks_left = RUSH_TICKS - game->tick;
    if (ticks_left % TICKS_PER_SECOND == 0 &&
        ticks_left <= RUSH_COUNTDOWN_SECONDS * TICKS_PER_SECOND) {
        events_add_at(tick->events, ticks_left > 0 ? &BEARS_COUNTDOWN : &BEARS_TIME_UP,
                      box_center(level->room));
    }
    game->finishing = ticks_left == 0;
}
