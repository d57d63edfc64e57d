#include "games/bears/fuse.h"

#include "games/bears/cues.h"

/* What makes a bear a good one to hop to. Each outweighs all of those before it. */
enum {
    MERIT_CAN_WEAR = 1,
    MERIT_PLAIN = 2, /* the other kinds keep the part that they play in the level */
    MERIT_WALKING = 4,
    MERIT_FAR_FROM_PAWS = 8, /* so that a paw that stays put is never handed one */
    EVERY_MERIT = 15,
};

void fuse_put_on(Bears *game, Bear *bear)
{
    bear->wears_fuse = true;
    game->fuses_worn++;
}

static bool is_unlit(const Bear *bear)
{
    return bear->sprite.active && bear->fuse_ticks == 0 && !bear->waits_for_clock &&
           !bear_kind(bear)->must_be_spared;
}

bool fuse_can_be_lit(const Bear *bear, const BearsStage *stage)
{
    return is_unlit(bear) && (bear->wears_fuse || !stage->has_fuses);
}

static bool is_far_from_paws(const BearsTick *tick, const Bear *bear)
{
    const Bears *const game = tick->game;
    for (int seat = 0; seat < game->paw_count; seat++) {
        const Vec2 paw = paw_in_room(game, &tick->stage->level, &game->paws[seat]);
        if (circle_contains((Circle){paw, SHORTEST_HOP}, bear->sprite.body.center)) {
            return false;
        }
    }
    return true;
}

static int merit_of(const BearsTick *tick, const Bear *bear)
{
    if (!is_unlit(bear) || bear->wears_fuse) {
        return 0;
    }
    return MERIT_CAN_WEAR + (bear->kind == BEAR_PLAIN ? MERIT_PLAIN : 0) +
           (bear->pace > 0.0f ? MERIT_WALKING : 0) +
           (is_far_from_paws(tick, bear) ? MERIT_FAR_FROM_PAWS : 0);
}

/* The first of the best, counting from a bear picked at random. NULL if none can wear one. */
static Bear *choose_wearer(const BearsTick *tick)
{
    Bears *const game = tick->game;
    const int first = rng_int(&game->rng, 0, game->bear_count - 1);
    Bear *best = NULL;
    int most_merit = 0;
    for (int i = 0; i < game->bear_count && most_merit < EVERY_MERIT; i++) {
        Bear *const bear = &game->bears[(first + i) % game->bear_count];
        const int merit = merit_of(tick, bear);
        if (merit > most_merit) {
            best = bear;
            most_merit = merit;
        }
    }
    return best;
}

void fuse_top_up(const BearsTick *tick)
{
    Bears *const game = tick->game;
    while (game->fuses_worn < min_int(tick->stage->level.fuses, game->bears_left)) {
        Bear *const bear = choose_wearer(tick);
        if (bear == NULL) {
            return;
        }
        fuse_put_on(game, bear);
        events_add(tick->events, (Event){&BEARS_FUSE_HOP, bear->sprite.body.center,
                                         .radius = (float)bear->sprite.body.width});
    }
}
