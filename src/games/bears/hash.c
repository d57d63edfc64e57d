#include "games/bears/hash.h"

#include "core/array.h"
#include "core/tick_clock.h"
#include "games/bears/machines.h"

static const int MOST_BEARS_IN_SAMPLE = 10000;

/* Adding a kind that levels start with moves the others down the enum, but not in a hash. */
static int lasting_number(BearKind kind)
{
    if (kind >= BEAR_STARTING_KINDS) {
        return BEAR_GRUMP + 1 + (int)(kind - BEAR_STARTING_KINDS);
    }
    return kind <= BEAR_GRUMP ? (int)kind : -(int)kind;
}

static void hash_bear(Hash *sum, const Bear *bear)
{
    sprite_hash(sum, &bear->sprite);
    hash_int(sum, lasting_number(bear->kind));
    hash_float(sum, bear->pace);
    hash_vec2(sum, bear->facing);
    hash_int(sum, bear->fuse_ticks);
    hash_int(sum, bear->safe_ticks);
    hash_int(sum, bear->flight_ticks);
    hash_int(sum, bear->lured);
    if (bear->wears_fuse || bear->seat > 0) {
        hash_int(sum, bear->wears_fuse);
        hash_int(sum, bear->seat);
    }
}

/* Only a game of two has this to add, so that stored replays of one keep their hashes. */
static void hash_second_seat(Hash *sum, const Bears *game)
{
    const Paw *const paw = &game->paws[1];
    const int counts[] = {paw->pots_left,    paw->pot.is_down, paw->pot.honey_ticks,
                          paw->refill_ticks, paw->score,       game->paws[0].score,
                          game->chain_seat,  paw->chain,       game->paws[0].chain};
    hash_ints(sum, counts, COUNT_OF(counts));
    hash_vec2(sum, paw->pot.position);
    cursor_hash(sum, &paw->cursor);
    for (int i = 0; i < game->blast_count; i++) {
        hash_int(sum, bears_blast(game, i)->seat);
    }
}

/* Likewise, only a level that hands out its pots has this. */
static void hash_hands(Hash *sum, const Bears *game)
{
    for (int seat = 0; seat < game->paw_count; seat++) {
        const Paw *const paw = &game->paws[seat];
        const int counts[] = {(int)paw->chosen, (int)paw->pot.kind, paw->clock.is_down,
                              paw->clock.honey_ticks, paw->finish_ticks};
        hash_ints(sum, counts, COUNT_OF(counts));
        hash_ints(sum, paw->hand, POT_KIND_COUNT);
        hash_vec2(sum, paw->clock.position);
    }
    for (int i = 0; i < game->bear_count; i++) {
        hash_int(sum, game->bears[i].stuck_ticks);
        hash_int(sum, game->bears[i].waits_for_clock);
    }
}

/* Of the bears, only one in every `stride` is added, starting from `first_bear`. */
static Hash hash_state(const Bears *game, const BearsStage *stage, int first_bear, int stride)
{
    const BearsLevel *const level = &stage->level;
    const Paw *const first = &game->paws[0];
    const int counts[] = {game->tick,          (int)game->outcome,
                          first->pots_left,    game->caught,
                          game->cubs_caught,   game->score,
                          game->chain,         game->finishing,
                          first->pot.is_down,  first->pot.honey_ticks,
                          first->refill_ticks, game->arrival_ticks};
    Hash sum = HASH_START;
    hash_ints(&sum, counts, COUNT_OF(counts));
    hash_word(&sum, game->rng.state);
    hash_vec2(&sum, first->pot.position);
    cursor_hash(&sum, &first->cursor);
    if (game->paw_count > 1) {
        hash_second_seat(&sum, game);
    }
    hash_vec2(&sum, game->camera.center);
    hash_float(&sum, game->camera.scale);
    for (int i = first_bear; i < game->bear_count; i += stride) {
        hash_bear(&sum, &game->bears[i]);
    }
    for (int i = 0; i < game->blast_count; i++) {
        hash_vec2(&sum, bears_blast(game, i)->center);
        hash_float(&sum, bears_blast(game, i)->full_radius);
        hash_int(&sum, bears_blast(game, i)->age_ticks);
    }
    for (int i = 0; i < level->furniture_count; i++) {
        if (level->furniture[i].kind == FURNITURE_FORT) {
            const Mask fort = fort_mask(game, stage, i);
            mask_hash(&sum, &fort);
        }
    }
    if (level->has_boss) {
        boss_hash(&sum, &game->boss);
    }
    if (level->hand[0] != '\0') {
        hash_hands(&sum, game);
    }
    machines_hash(&sum, game, level);
    return sum;
}

Hash bears_hash(const Bears *game, const BearsStage *stage)
{
    return hash_state(game, stage, 0, 1);
}

Hash bears_sample_hash(const Bears *game, const BearsStage *stage)
{
    const int stride = 1 + max_int(game->bear_count - 1, 0) / MOST_BEARS_IN_SAMPLE;
    return hash_state(game, stage, game->tick / TICKS_PER_SECOND % stride, stride);
}
