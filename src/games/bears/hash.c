#include "games/bears/hash.h"

#include "core/array.h"
#include "games/bears/machines.h"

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
}

Hash bears_hash(const Bears *game, const BearsStage *stage)
{
    const BearsLevel *const level = &stage->level;
    const int counts[] = {
        game->tick,        (int)game->outcome,    game->pots_left,    game->caught,
        game->cubs_caught, game->score,           game->chain,        game->finishing,
        game->pot.is_down, game->pot.honey_ticks, game->refill_ticks, game->arrival_ticks};
    Hash sum = HASH_START;
    hash_ints(&sum, counts, COUNT_OF(counts));
    hash_word(&sum, game->rng.state);
    hash_vec2(&sum, game->pot.position);
    cursor_hash(&sum, &game->cursor);
    hash_vec2(&sum, game->camera.center);
    hash_float(&sum, game->camera.scale);
    for (int i = 0; i < game->bear_count; i++) {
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
    machines_hash(&sum, game, level);
    return sum;
}
