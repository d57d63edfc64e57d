#include "games/invaders/hash.h"

#include "core/array.h"
#include "games/invaders/antics.h"

static void hash_missile(Hash *sum, const Missile *missile)
{
    hash_int(sum, missile->in_play);
    hash_int(sum, (int)missile->kind);
    hash_vec2(sum, missile->position);
    hash_vec2(sum, missile->velocity);
}

static void hash_cork(Hash *sum, const Missile *cork)
{
    const int fields[] = {cork->owner, cork->pierces, cork->bounces, cork->is_extra,
                          cork->is_counted};
    hash_missile(sum, cork);
    hash_ints(sum, fields, COUNT_OF(fields));
    hash_bytes(sum, cork->met, (size_t)cork->met_count);
}

static void hash_arms(Hash *sum, const Invaders *game)
{
    const Arms *const arms = &game->arms;
    hash_int(sum, arms->run);
    hash_int(sum, arms->caught);
    hash_bytes(sum, arms->carried, sizeof arms->carried);
    drops_hash(sum, &arms->drops);
    for (int seat = 0; seat < game->bear_count; seat++) {
        hash_int(sum, seat);
        held_hash(sum, &arms->held[seat]);
    }
    for (int i = 0; i < MAX_CORKS; i++) {
        if (game->corks[i].in_play) {
            hash_cork(sum, &game->corks[i]);
        }
    }
}

static void hash_march(Hash *sum, const March *march)
{
    const int counts[] = {march->next,         march->direction, march->is_dropping, march->strides,
                          march->stride_ticks, march->beats,     march->beat_ticks};
    hash_ints(sum, counts, COUNT_OF(counts));
    if (march->glide_ticks > 0) {
        hash_int(sum, march->glide_ticks);
        hash_float(sum, march->travel);
    }
    for (int i = 0; i < TOY_COUNT; i++) {
        const Toy *const toy = &march->toys[i];
        const int fields[] = {(int)toy->kind, toy->center.x, toy->center.y, toy->fuse_ticks,
                              toy->link};
        hash_ints(sum, fields, COUNT_OF(fields));
        antics_hash(sum, toy);
    }
}

static void hash_friends(Hash *sum, const Invaders *game)
{
    for (int seat = 0; seat < game->bear_count; seat++) {
        const Gunner *const bear = &game->bears[seat];
        const int fields[] = {bear->x,           bear->reload_ticks, bear->trigger_ticks,
                              bear->safe_ticks,  bear->is_down,      bear->down_ticks,
                              bear->rescue_ticks};
        hash_ints(sum, fields, COUNT_OF(fields));
    }
}

Hash invaders_hash(const Invaders *game)
{
    const int counts[] = {(int)game->outcome,
                          (int)game->phase,
                          game->tick,
                          game->phase_ticks,
                          game->wave,
                          game->score,
                          game->lives,
                          game->corks_fired,
                          game->toys_popped,
                          game->best_chain,
                          game->volley_ticks,
                          game->bears[0].x,
                          game->bears[0].reload_ticks,
                          game->bears[0].trigger_ticks,
                          game->bears[0].safe_ticks,
                          game->flyer.direction,
                          game->flyer.x,
                          game->flyer.wait_ticks};
    Hash sum = HASH_START;
    hash_ints(&sum, counts, COUNT_OF(counts));
    hash_word(&sum, game->rng.state);
    hash_march(&sum, &game->march);
    hash_missile(&sum, &game->corks[0]);
    for (int i = 0; i < MAX_FALLING; i++) {
        hash_missile(&sum, &game->falling[i]);
    }
    for (int i = 0; i < SHIELD_COUNT; i++) {
        const Mask shield = shield_mask(&game->shields[i]);
        mask_hash(&sum, &shield);
    }
    if (game->arms.is_in_use) {
        hash_arms(&sum, game);
    }
    if (game->are_reserves_in) {
        hash_int(&sum, game->are_reserves_in);
    }
    giant_hash(&sum, &game->giant);
    if (game->bear_count > 1) {
        hash_friends(&sum, game);
    }
    return sum;
}
