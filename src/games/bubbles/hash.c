#include "games/bubbles/hash.h"

#include "core/array.h"

/* Leavers and the like are only for show, and are left out. */
static void hash_well(Hash *sum, const Well *well)
{
    const int counts[] = {well->board.drops,
                          well->board.starts_short,
                          well->loaded,
                          well->next,
                          well->dealt,
                          well->turning_ticks,
                          well->trigger_ticks,
                          well->waiting_ticks,
                          well->flying,
                          well->shot.cell.row,
                          well->shot.cell.column,
                          well->shots,
                          well->shots_to_drop,
                          well->rows_added,
                          well->score,
                          well->cleared,
                          well->incoming,
                          well->rounds_won,
                          well->since[SINCE_FIRED],
                          well->since[SINCE_LANDED]};
    hash_ints(sum, counts, COUNT_OF(counts));
    hash_bytes(sum, well->board.colors, sizeof well->board.colors);
    hash_word(sum, well->rng.state);
    hash_float(sum, well->aim_degrees);
    hash_float(sum, well->shot.length);
}

Hash bubbles_hash(const Bubbles *game)
{
    const int counts[] = {game->tick,
                          game->round,
                          game->ending_ticks,
                          (int)game->outcome,
                          game->rival.has_plan,
                          game->rival.wait_ticks,
                          game->rival.plans_tried};
    Hash sum = HASH_START;
    hash_ints(&sum, counts, COUNT_OF(counts));
    hash_word(&sum, game->rng.state);
    hash_word(&sum, game->rival.rng.state);
    hash_vec2(&sum, game->rival.target);
    for (int i = 0; i < game->well_count; i++) {
        hash_well(&sum, &game->wells[i]);
    }
    return sum;
}
