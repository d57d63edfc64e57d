#include "games/bread/hash.h"
#include "games/bread/raider.h"

#include "core/array.h"
#include "games/bread/cheese.h"
#include "games/bread/treats.h"

static void hash_visitor(Hash *sum, const Visitor *visitor)
{
    hash_int(sum, (int)visitor->mood);
    hash_int(sum, visitor->ticks);
    hash_int(sum, visitor->threshold);
    hash_vec2(sum, visitor->center);
    hash_vec2(sum, visitor->velocity);
}

/* Every cheese and bat in full, for a game with drops or a second player. */
static void hash_company(Hash *sum, const Bread *game)
{
    for (int i = 0; i < game->cheese_count; i++) {
        const Cheese *const cheese = &game->cheeses[i];
        const int counts[] = {cheese->returns,    cheese->run,         cheese->idle_ticks,
                              cheese->bump_ticks, cheese->stuck_ticks, cheese->is_toasted,
                              cheese->was_spared};
        hash_ints(sum, counts, COUNT_OF(counts));
        hash_vec2(sum, cheese->center);
        hash_vec2(sum, cheese_velocity(cheese));
    }
    for (int seat = 0; seat < game->bat_count; seat++) {
        const Bat *const bat = &game->bats[seat];
        const int counts[] = {bat->center.x, bat->center.y, bat->width, bat->reload_ticks};
        hash_ints(sum, counts, COUNT_OF(counts));
        hash_float(sum, bat->key_speed);
    }
    hash_int(sum, game->server);
}

/* A layout in which nothing heals, explodes or crawls adds only its cells. */
static void hash_pieces(Hash *sum, const Bread *game)
{
    const int cell_count = game->layout.rows * LAYOUT_COLUMNS;
    hash_bytes(sum, game->layout.cells, (size_t)cell_count);
    for (int cell = 0; cell < cell_count; cell++) {
        if (game->piece_ticks[cell] != 0 || game->layout.crawled[cell] != 0) {
            const int changes[] = {cell, game->piece_ticks[cell], game->layout.crawled[cell]};
            hash_ints(sum, changes, COUNT_OF(changes));
        }
    }
}

Hash bread_hash(const Bread *game)
{
    const Cheese *const cheese = &game->cheeses[0];
    const int counts[] = {(int)game->outcome,
                          (int)game->phase,
                          game->tick,
                          game->phase_ticks,
                          game->level,
                          game->rally_ticks,
                          game->score,
                          game->lives,
                          game->squashed,
                          game->bats[0].center.x,
                          game->bats[0].center.y,
                          game->bats[0].bump_ticks,
                          cheese->returns,
                          cheese->run,
                          cheese->idle_ticks,
                          cheese->is_toasted};
    Hash sum = HASH_START;
    hash_ints(&sum, counts, COUNT_OF(counts));
    hash_word(&sum, game->rng.state);
    hash_pieces(&sum, game);
    hash_float(&sum, game->bats[0].key_speed);
    hash_vec2(&sum, cheese->center);
    hash_vec2(&sum, cheese->direction);
    hash_float(&sum, cheese->rally_pace);
    hash_float(&sum, cheese->swing_pace);
    for (int i = 0; i < TANGERINE_COUNT; i++) {
        hash_visitor(&sum, &game->tangerines[i]);
    }
    hash_visitor(&sum, &game->pepper);
    hash_visitor(&sum, &game->loaf);
    raider_hash(&sum, &game->raider);
    if (game->treats.plan.row_count > 0 || game->treats.plan.every > 0 || game->bat_count > 1) {
        hash_company(&sum, game);
        treats_hash(&sum, &game->treats);
    }
    return sum;
}
